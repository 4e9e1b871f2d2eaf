// The class that makes this loader never gives it to a thread.
public class NeverOnAThread extends ClassLoader { // want not-parallel-capable:note
    @Override
    protected Class<?> findClass(String name) throws ClassNotFoundException {
        return Thread.currentThread().getContextClassLoader().loadClass(name); // want context-loader-cycle:note
    }
}

class Generator {
    Class<?> accessor(String name) throws ClassNotFoundException {
        ClassLoader loader = new NeverOnAThread();
        return Class.forName(name, true, loader);
    }
}
