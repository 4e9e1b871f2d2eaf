// The name is used through a constant or in a switch; or only for a message, or only on Java 8.
public class Forms {
    private static final String APP = "sun.misc.Launcher$AppClassLoader";

    boolean byConstant(Object loader) {
        return APP.equals(loader.getClass().getName()); // want internal-loader-name
    }

    boolean byPrefix(Object loader) {
        return loader.toString().startsWith("sun.misc.Launcher$ExtClassLoader@"); // want internal-loader-name
    }

    boolean onJava8(Object loader) {
        return System.getProperty("java.version").startsWith("1.") && loader.getClass().getName().equals(APP);
    }

    void message() {
        System.out.println(APP);
    }
}
