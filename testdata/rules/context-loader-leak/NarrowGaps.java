// The restore is in a finally block. Only a call that shows that it can fail makes a gap worth a warning.
import java.io.Closeable;
import java.io.IOException;
import java.util.concurrent.CountDownLatch;

public class NarrowGaps {
    public void signalsFirst(ClassLoader loader, Runnable job, CountDownLatch done) {
        ClassLoader old = Thread.currentThread().getContextClassLoader();
        Thread.currentThread().setContextClassLoader(loader); // want context-loader-leak:note "does not cover"
        try {
            job.run();
        } finally {
            done.countDown();
            Thread.currentThread().setContextClassLoader(old);
        }
    }

    public void closesFirst(ClassLoader loader, Runnable job, Closeable output) throws IOException {
        ClassLoader old = Thread.currentThread().getContextClassLoader();
        Thread.currentThread().setContextClassLoader(loader); // want context-loader-leak:warning "after an exception"
        try {
            job.run();
        } finally {
            output.close();
            Thread.currentThread().setContextClassLoader(old);
        }
    }

    public void closesQuietly(ClassLoader loader, Runnable job, Closeable output) {
        ClassLoader old = Thread.currentThread().getContextClassLoader();
        Thread.currentThread().setContextClassLoader(loader); // want context-loader-leak:note
        try {
            job.run();
        } finally {
            try {
                output.close();
            } catch (IOException e) {
                e.printStackTrace();
            }
            Thread.currentThread().setContextClassLoader(old);
        }
    }

    public boolean wrappedInCatch(ClassLoader loader, Runnable job, CountDownLatch done) {
        ClassLoader old = Thread.currentThread().getContextClassLoader();
        try {
            try {
                Thread.currentThread().setContextClassLoader(loader); // want context-loader-leak:note
                job.run();
                return true;
            } finally {
                done.countDown();
                Thread.currentThread().setContextClassLoader(old);
            }
        } catch (RuntimeException e) {
            return false;
        }
    }

    public void secondSwap(ClassLoader loader, Runnable job, CountDownLatch done) {
        ClassLoader old = Thread.currentThread().getContextClassLoader();
        try {
            Thread.currentThread().setContextClassLoader(loader);
            job.run();
        } finally {
            Thread.currentThread().setContextClassLoader(old);
        }
        Thread.currentThread().setContextClassLoader(loader); // want context-loader-leak:warning
        done.countDown();
        Thread.currentThread().setContextClassLoader(old);
    }

    public void catchesExceptions(ClassLoader loader, Runnable job) {
        ClassLoader old = Thread.currentThread().getContextClassLoader();
        Thread.currentThread().setContextClassLoader(loader); // want context-loader-leak:note
        try {
            job.run();
        } catch (Exception e) {
            e.printStackTrace();
        }
        Thread.currentThread().setContextClassLoader(old);
    }
}
