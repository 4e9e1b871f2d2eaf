// A precondition keeps code to old releases as a branch does.
import java.net.URL;
import java.net.URLClassLoader;

public class AssertedVersion {
    static int javaVersion;

    static void checkState(boolean holds) {
        if (!holds) {
            throw new IllegalStateException();
        }
    }

    public URL[] onOldJava() {
        checkState(javaVersion < 9);
        return ((URLClassLoader) ClassLoader.getSystemClassLoader()).getURLs();
    }

    public URL[] onAnyJava(int depth) {
        checkState(depth < 9);
        return ((URLClassLoader) ClassLoader.getSystemClassLoader()).getURLs(); // want urlclassloader-cast:error
    }
}
