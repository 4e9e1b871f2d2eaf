// A class may give the threads of its own pool one loader for good. One that differs from job to job is still lent.
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;

public class OwnPool {
    static ClassLoader application;
    private final ExecutorService pool = Executors.newSingleThreadExecutor();

    void submit(Runnable job) {
        pool.execute(() -> {
            Thread.currentThread().setContextClassLoader(application); // want context-loader-leak:note
            job.run();
        });
    }

    void submit(Runnable job, ClassLoader tenant) {
        pool.execute(() -> {
            Thread.currentThread().setContextClassLoader(tenant); // want context-loader-leak:warning
            job.run();
        });
    }

    void submit(Runnable job, ExecutorService shared) {
        shared.execute(() -> {
            Thread.currentThread().setContextClassLoader(application); // want context-loader-leak:warning
            job.run();
        });
    }
}
