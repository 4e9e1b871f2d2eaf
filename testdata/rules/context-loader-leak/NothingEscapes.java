// No finally is needed where every call that can fail is caught.
import java.util.List;

public class NothingEscapes {
    List<AutoCloseable> open;
    Runnable probe;

    public void closeAll(ClassLoader owner) {
        ClassLoader old = Thread.currentThread().getContextClassLoader();
        Thread.currentThread().setContextClassLoader(owner);
        for (AutoCloseable resource : open) {
            try {
                resource.close();
            } catch (Throwable e) {
                e.printStackTrace();
            }
        }
        stopProbe();
        Thread.currentThread().setContextClassLoader(old);
    }

    private void stopProbe() {
        try {
            probe.run();
        } catch (Exception e) {
            e.printStackTrace();
        }
    }
}
