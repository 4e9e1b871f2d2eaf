// findClass appends ".class" itself.
import java.net.URL;
import java.net.URLClassLoader;

public class JobLoader extends URLClassLoader {
    public JobLoader(URL[] urls) {
        super(urls);
    }

    public Class<?> jobClass() throws ClassNotFoundException {
        return findClass("demo.Job.class"); // want bad-class-name:error
    }
}
