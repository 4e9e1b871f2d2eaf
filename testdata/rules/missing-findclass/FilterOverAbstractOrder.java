// The abstract base spells out the JDK's order, and the subclass has nothing to define.
import java.net.URL;

public abstract class FilterOverAbstractOrder extends ClassLoader {
    @Override
    protected synchronized Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
        try {
            return getParent().loadClass(name);
        } catch (ClassNotFoundException e) {
            return findClass(name);
        }
    }

    static class Filter extends FilterOverAbstractOrder {
        @Override
        public URL getResource(String name) {
            return null;
        }
    }
}
