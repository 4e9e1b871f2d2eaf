// The threads that a program starts may go on after its main method has returned.
import java.net.URL;
import java.net.URLClassLoader;

public class RunsProgram {
    public static void launch(URL[] jars, String name, String[] args) throws Exception {
        new URLClassLoader(jars).loadClass(name).getMethod("main", String[].class).invoke(null, (Object) args);
    }
}
