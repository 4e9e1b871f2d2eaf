// findClass calls loadClass, but this loadClass only forwards.
public class BundleFacadeLoader extends ClassLoader {
    private final ClassLoader bundle;

    public BundleFacadeLoader(ClassLoader bundle, ClassLoader parent) {
        super(parent);
        this.bundle = bundle;
    }

    @Override
    protected Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
        return bundle.loadClass(name);
    }

    @Override
    protected Class<?> findClass(String name) throws ClassNotFoundException {
        return loadClass(name);
    }
}
