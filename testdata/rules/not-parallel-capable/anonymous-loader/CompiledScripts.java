// An anonymous loader with a findClass gets no note.
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;

public final class CompiledScripts {
    public static ClassLoader loaderFor(Path root, ClassLoader parent) {
        return new ClassLoader(parent) {
            @Override
            protected Class<?> findClass(String name) throws ClassNotFoundException {
                try {
                    byte[] bytes = Files.readAllBytes(root.resolve(name.replace('.', '/') + ".class"));
                    return defineClass(name, bytes, 0, bytes.length);
                } catch (IOException e) {
                    throw new ClassNotFoundException(name, e);
                }
            }
        };
    }
}
