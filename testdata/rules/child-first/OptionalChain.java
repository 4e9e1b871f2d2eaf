// The order is spelled as a chain of Optionals.
// silent broken-delegation, null-class, missing-loaded-check, unchecked-miss
import java.net.URL;
import java.net.URLClassLoader;
import java.util.Optional;

public class OptionalChain extends URLClassLoader {
    public OptionalChain(URL[] urls, ClassLoader parent) {
        super(urls, parent);
    }

    @Override
    protected synchronized Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
        Optional<Class<?>> type = Optional.<Class<?>>ofNullable(findLoadedClass(name));
        if (!type.isPresent()) {
            type = own(name); // want child-first
        }
        return type.isPresent() ? type.get() : super.loadClass(name, resolve);
    }

    private Optional<Class<?>> own(String name) {
        try {
            return Optional.of(findClass(name));
        } catch (ClassNotFoundException e) {
            return Optional.empty();
        }
    }
}
