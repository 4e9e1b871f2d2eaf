// A context loader that is read during construction is another loader.

public class CapturedInConstructor extends ClassLoader {
    private final ClassLoader creator = Thread.currentThread().getContextClassLoader();

    @Override
    protected Class<?> findClass(String name) throws ClassNotFoundException {
        return creator.loadClass(name);
    }
}
