// The last round of the loop gives a class or throws.
import java.net.URL;
import java.net.URLClassLoader;

public class CountedSteps extends URLClassLoader {
    public CountedSteps(URL[] urls, ClassLoader parent) {
        super(urls, parent);
    }

    @Override
    protected synchronized Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
        Class<?> type = findLoadedClass(name);
        for (int step = 0; step < 2 && type == null; step++) {
            try {
                type = step == 0 ? getParent().loadClass(name) : findClass(name);
            } catch (ClassNotFoundException e) {
                if (step == 1) {
                    throw e;
                }
            }
        }
        return type;
    }
}
