// The parent is asked first, and only some of its answers are replaced.
import java.net.URL;
import java.net.URLClassLoader;

public class ReplacesAnswer extends URLClassLoader { // order=parent-first
    public ReplacesAnswer(URL[] jars, ClassLoader parent) {
        super(jars, parent);
    }

    @Override
    protected synchronized Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
        Class<?> answer = super.loadClass(name, resolve);
        return answer.getClassLoader() == getSystemClassLoader() ? findClass(name) : answer;
    }
}
