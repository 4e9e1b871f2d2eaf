// The stub always throws, but the delegation after it works.

public class StubThenParent extends ClassLoader {
    @Override
    protected synchronized Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
        try {
            return findClass(name); // want missing-findclass:note
        } catch (ClassNotFoundException e) {
            return super.loadClass(name, resolve);
        }
    }
}
