// A missing file leaves as NoClassDefFoundError.
import java.io.DataInputStream;
import java.io.File;
import java.io.FileInputStream;
import java.io.FileNotFoundException;
import java.io.IOException;

public class WorkDirClassLoader extends ClassLoader {
    private final File directory;

    public WorkDirClassLoader(File directory, ClassLoader parent) {
        super(parent);
        this.directory = directory;
    }

    @Override
    protected Class<?> findClass(String name) throws ClassNotFoundException {
        File file = new File(directory, name.replace('.', '/') + ".class");
        try (DataInputStream in = new DataInputStream(new FileInputStream(file))) {
            byte[] bytes = new byte[(int) file.length()];
            in.readFully(bytes);
            return defineClass(name, bytes, 0, bytes.length);
        } catch (FileNotFoundException e) {
            throw new NoClassDefFoundError(name); // want unchecked-miss:warning
        } catch (IOException e) {
            throw new ClassNotFoundException(name, e);
        }
    }
}
