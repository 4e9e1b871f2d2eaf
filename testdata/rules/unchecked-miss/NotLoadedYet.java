// That a class is not loaded yet does not show that it is missing.
public class NotLoadedYet extends ClassLoader {
    @Override
    public Class<?> loadClass(String name) throws ClassNotFoundException {
        if (name.endsWith("Draft") && findLoadedClass(name) == null) {
            throw new IllegalStateException(name);
        }
        return super.loadClass(name);
    }
}
