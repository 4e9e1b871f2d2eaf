// A loader that loads nothing hides nothing.
public class RefusesAll extends ClassLoader {
    public RefusesAll() {
        super(null);
    }

    @Override
    protected Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
        throw new ClassNotFoundException(name);
    }
}
