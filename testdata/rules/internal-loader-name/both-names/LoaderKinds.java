// The Java 9+ name is handled beside the old one.
public class LoaderKinds {
    public static boolean isApplication(ClassLoader loader) {
        if (loader == null) {
            return false;
        }
        String type = loader.getClass().getName();
        return type.equals("sun.misc.Launcher$AppClassLoader")
                || type.equals("jdk.internal.loader.ClassLoaders$AppClassLoader");
    }
}
