// The context loader was read before this loader existed, so it cannot be this loader.
public class SessionClassLoader extends ClassLoader {
    private final ClassLoader creator;

    public SessionClassLoader(ClassLoader creator, ClassLoader parent) {
        super(parent);
        this.creator = creator;
    }

    public static ClassLoader forCurrentThread(ClassLoader parent) {
        return new SessionClassLoader(Thread.currentThread().getContextClassLoader(), parent);
    }

    @Override
    protected Class<?> findClass(String name) throws ClassNotFoundException {
        return creator.loadClass(name);
    }
}
