// Null is a legal context loader; a thread that had null keeps the script loader.
public class ScriptHost {
    public void evaluate(ClassLoader scriptLoader, Runnable script) {
        ClassLoader previous = Thread.currentThread().getContextClassLoader();
        try {
            Thread.currentThread().setContextClassLoader(scriptLoader); // want context-loader-leak:warning
            script.run();
        } finally {
            if (previous != null) {
                Thread.currentThread().setContextClassLoader(previous);
            }
        }
    }
}
