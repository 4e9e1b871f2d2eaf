// findClass defines classes and nothing defines their package.
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;

public class DirectoryLoader extends ClassLoader {
    private final Path root;

    public DirectoryLoader(Path root) {
        this.root = root;
    }

    @Override
    protected Class<?> findClass(String name) throws ClassNotFoundException {
        try {
            byte[] code = Files.readAllBytes(root.resolve(name.replace('.', '/') + ".class"));
            return defineClass(name, code, 0, code.length); // want missing-define-package:note
        } catch (IOException e) {
            throw new ClassNotFoundException(name, e);
        }
    }
}
