// The old loader is read by a method reference that runs as a privileged action.
import java.security.AccessController;
import java.security.PrivilegedAction;

public class ReadByReference {
    void run(ClassLoader module, Runnable task) {
        ClassLoader old = AccessController.doPrivileged((PrivilegedAction<ClassLoader>) Thread.currentThread()::getContextClassLoader);
        Thread.currentThread().setContextClassLoader(module);
        try {
            task.run();
        } finally {
            Thread.currentThread().setContextClassLoader(old);
        }
    }
}
