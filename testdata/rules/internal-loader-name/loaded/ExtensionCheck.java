// The extension loader's class is gone since Java 9.
public class ExtensionCheck {
    public static boolean isExtension(ClassLoader loader) throws ClassNotFoundException {
        if (loader == null) {
            return false;
        }
        Class<?> extensionType = Class.forName("sun.misc.Launcher$ExtClassLoader"); // want internal-loader-name:warning
        return extensionType.isInstance(loader);
    }
}
