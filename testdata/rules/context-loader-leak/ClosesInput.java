// Closing an input seldom throws, though it is declared to.
public class ClosesInput {
    public int parse(ClassLoader loader, java.io.Reader text) throws java.io.IOException {
        ClassLoader old = Thread.currentThread().getContextClassLoader();
        try {
            Thread.currentThread().setContextClassLoader(loader); // want context-loader-leak:note
            return text.read();
        } finally {
            text.close();
            Thread.currentThread().setContextClassLoader(old);
        }
    }
}
