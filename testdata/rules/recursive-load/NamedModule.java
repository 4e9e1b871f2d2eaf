// For a named module, the JDK's findClass answers null without calling the other one.
public class NamedModule extends ClassLoader {
    @Override
    protected Class<?> findClass(String name) throws ClassNotFoundException {
        Class<?> found = super.findClass("app.core", name);
        if (found == null) {
            throw new ClassNotFoundException(name);
        }
        return found;
    }
}
