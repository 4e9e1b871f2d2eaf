// A loader that opens its files itself decides how their URLs are spelt.
import java.io.File;
import java.io.IOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;

public class OwnReading extends URLClassLoader {
    OwnReading(File folder) throws IOException {
        super(new URL[0]);
        addURL(folder.toURL());
    }

    @Override
    protected Class<?> findClass(String name) throws ClassNotFoundException {
        try {
            byte[] bytes = Files.readAllBytes(new File(getURLs()[0].getPath(), name.replace('.', '/') + ".class").toPath());
            return defineClass(name, bytes, 0, bytes.length);
        } catch (IOException e) {
            throw new ClassNotFoundException(name, e);
        }
    }
}
