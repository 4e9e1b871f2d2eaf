import java.net.URLClassLoader;
import java.util.concurrent.Callable;
import java.util.function.Predicate;

class IndirectGuards {
    enum Era { CLASS_PATH, MODULES }

    static final Era ERA = System.getProperty("java.specification.version").startsWith("1.") ? Era.CLASS_PATH : Era.MODULES;
    static final Predicate<ClassLoader> HAS_URLS = loader -> loader instanceof URLClassLoader;

    URLClassLoader nearest() {
        ClassLoader loader = IndirectGuards.class.getClassLoader();
        while (loader != null && !(loader instanceof URLClassLoader)) loader = loader.getParent();
        return (URLClassLoader) loader;
    }

    URLClassLoader byEitherVersion() {
        String version = System.getProperty("java.specification.version");
        if (version.equals("1.7") || version.equals("1.8")) return (URLClassLoader) ClassLoader.getSystemClassLoader();
        return null;
    }

    URLClassLoader byVersionOrWish(boolean wished) {
        String version = System.getProperty("java.specification.version");
        if (wished || version.equals("1.8")) return (URLClassLoader) ClassLoader.getSystemClassLoader(); // want urlclassloader-cast
        return null;
    }

    URLClassLoader afterLoggingVersion() {
        if (System.getProperty("java.specification.version").equals("1.8")) System.out.println("old");
        return (URLClassLoader) ClassLoader.getSystemClassLoader(); // want urlclassloader-cast
    }

    URLClassLoader byEra() { return ERA == Era.CLASS_PATH ? (URLClassLoader) ClassLoader.getSystemClassLoader() : null; }

    URLClassLoader byPredicate() {
        ClassLoader loader = ClassLoader.getSystemClassLoader();
        return HAS_URLS.test(loader) ? (URLClassLoader) loader : null;
    }

    static Object orClassPath(Callable<?> attempt) {
        try {
            return attempt.call();
        } catch (Exception e) {
            return System.getProperty("java.class.path");
        }
    }

    Object inAttempt() { return orClassPath(() -> ((URLClassLoader) ClassLoader.getSystemClassLoader()).getURLs()); }
}
