// A class's own loader is the system loader when it is on the class path, hence a warning.
import java.net.URL;
import java.net.URLClassLoader;

public class WorkerClassPath {
    public URL[] inherited() {
        URLClassLoader own = (URLClassLoader) WorkerClassPath.class.getClassLoader(); // want urlclassloader-cast:warning
        return own.getURLs();
    }
}
