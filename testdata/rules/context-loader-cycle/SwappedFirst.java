// The context loader is another one by the time that it is read.

public class SwappedFirst extends ClassLoader {
    @Override
    protected Class<?> findClass(String name) throws ClassNotFoundException {
        Thread thread = Thread.currentThread();
        ClassLoader old = thread.getContextClassLoader();
        thread.setContextClassLoader(getParent());
        try {
            return thread.getContextClassLoader().loadClass(name);
        } finally {
            thread.setContextClassLoader(old);
        }
    }
}
