// A private helper that has a restore is told what is wrong with that, whatever its caller does next.
public class HelperWithOwnRestore {
    public void render(ClassLoader theme, Runnable page) {
        within(theme, page);
    }

    private void within(ClassLoader loader, Runnable work) {
        ClassLoader old = Thread.currentThread().getContextClassLoader();
        try {
            Thread.currentThread().setContextClassLoader(loader); // want context-loader-leak:warning "if that was null"
            work.run();
        } finally {
            if (old != null) {
                Thread.currentThread().setContextClassLoader(old);
            }
        }
    }
}
