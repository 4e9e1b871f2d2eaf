// The context loader is used only when it is another loader.
public class CallerAwareLoader extends ClassLoader {
    public CallerAwareLoader(ClassLoader parent) {
        super(parent);
    }

    @Override
    protected Class<?> findClass(String name) throws ClassNotFoundException {
        ClassLoader context = Thread.currentThread().getContextClassLoader();
        if (context == null || context == this) {
            throw new ClassNotFoundException(name);
        }
        return context.loadClass(name);
    }
}
