// A null check inside the try block is not the one that guards the close.
import java.net.URLClassLoader;

public abstract class CheckedForNull {
    abstract URLClassLoader open();

    String nameOf(String tool) throws Exception {
        try (URLClassLoader loader = open()) {
            if (loader != null) {
                System.out.println("using the tool's own jars");
            }
            return (loader == null ? getClass().getClassLoader() : loader).loadClass(tool).getName();
        }
    }
}
