// Tests of the version and of the class, in the forms that code gives them, and tests that guard nothing.
import java.net.URL;
import java.net.URLClassLoader;

public class Guards {
    private static final boolean OLD = System.getProperty("java.specification.version").startsWith("1.");
    private static final boolean MODULAR = hasModules();
    private final ClassLoader system = ClassLoader.getSystemClassLoader();

    private static boolean hasModules() {
        try {
            Class.forName("java.lang.Module");
            return true;
        } catch (ClassNotFoundException e) {
            return false;
        }
    }

    private static int release() {
        String version = System.getProperty("java.version");
        return Integer.parseInt(version.startsWith("1.") ? version.substring(2, 3) : version.split("\\.")[0]);
    }

    Object byFlag() {
        return OLD ? (URLClassLoader) system : null;
    }

    Object byProbe() {
        return MODULAR ? null : legacy();
    }

    private URL[] legacy() {
        return ((URLClassLoader) system).getURLs();
    }

    Object byNumber() {
        if (release() >= 9) {
            return null;
        }
        return ((URLClassLoader) system).getURLs();
    }

    Object byClass() {
        if (!URLClassLoader.class.isAssignableFrom(system.getClass())) {
            throw new IllegalStateException();
        }
        return ((URLClassLoader) system).getURLs();
    }

    Object wrongWayRound() {
        return OLD ? null : ((URLClassLoader) system).getURLs(); // want urlclassloader-cast:error
    }

    Object otherValueTested(ClassLoader other) {
        return other instanceof URLClassLoader ? ((URLClassLoader) system).getURLs() : null; // want urlclassloader-cast:error
    }

    Object onlyRethrown() {
        try {
            return ((URLClassLoader) system).getURLs(); // want urlclassloader-cast:error
        } catch (ClassCastException e) {
            throw new IllegalStateException(e);
        }
    }

    Object passedDown() {
        return urlsOf(getClass().getClassLoader());
    }

    private static URL[] urlsOf(ClassLoader loader) {
        return ((URLClassLoader) loader).getURLs(); // want urlclassloader-cast:warning
    }
}
