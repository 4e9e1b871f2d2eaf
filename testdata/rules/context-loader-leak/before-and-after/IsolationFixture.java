// Lifecycle callbacks: one stores the old value in a field and goes on working, the other restores it.
import java.util.ResourceBundle;

public class IsolationFixture {
    private ClassLoader saved;

    public void before(ClassLoader testLoader, Runnable seedData) {
        saved = Thread.currentThread().getContextClassLoader();
        Thread.currentThread().setContextClassLoader(testLoader);
        seedData.run();
    }

    public void after() {
        Thread.currentThread().setContextClassLoader(saved);
        saved = null;
        ResourceBundle.clearCache();
    }
}
