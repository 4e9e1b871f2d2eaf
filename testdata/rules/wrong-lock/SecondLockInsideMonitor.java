// An unregistered loader that holds its monitor may take other locks.
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Paths;

public class SecondLockInsideMonitor extends ClassLoader {
    private final Object lock = new Object();

    @Override
    protected Class<?> findClass(String name) throws ClassNotFoundException {
        synchronized (lock) {
            try {
                byte[] bytes = Files.readAllBytes(Paths.get(name.replace('.', '/') + ".class"));
                return defineClass(name, bytes, 0, bytes.length);
            } catch (IOException e) {
                throw new ClassNotFoundException(name, e);
            }
        }
    }
}
