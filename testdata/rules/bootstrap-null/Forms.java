// The null loader goes through a field; or it is replaced, or the parent may be given.
import java.net.URL;
import java.util.List;

public class Forms {
    private static final ClassLoader CORE = List.class.getClassLoader();

    URL fromField() {
        return CORE.getResource("a"); // want bootstrap-null
    }

    URL ofLiteralsClass() {
        return Forms.class.getClass().getClassLoader().getResource("a"); // want bootstrap-null
    }

    URL replaced() {
        ClassLoader loader = String.class.getClassLoader();
        if (loader == null) {
            loader = ClassLoader.getSystemClassLoader();
        }
        return loader.getResource("a");
    }

    URL ofAnyList(List<?> list) {
        return list.getClass().getClassLoader().getResource("a");
    }

    static class Orphan extends ClassLoader {
        Orphan() {
            super(null);
        }
    }

    static class Heir extends Orphan {
        URL up() {
            return getParent().getResource("a"); // want bootstrap-null
        }
    }

    static class Either extends ClassLoader {
        Either() {
            this(null);
        }

        Either(ClassLoader parent) {
            super(parent);
        }

        URL up() {
            return getParent().getResource("a");
        }
    }
}
