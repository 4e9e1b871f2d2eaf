import java.lang.management.ManagementFactory;
import java.lang.management.ThreadInfo;
import java.lang.management.ThreadMXBean;
import java.util.concurrent.Callable;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;
import java.util.concurrent.TimeUnit;
import java.util.function.BooleanSupplier;
import javax.management.JMException;
import javax.management.ObjectName;

/**
 * Forces one interleaving of two threads. The first runs as far as {@link #pause}. The second then runs until it ends
 * or needs a lock that the first holds, and only then does the first go on.
 */
final class Race {
    private static final ThreadMXBean THREADS = ManagementFactory.getThreadMXBean();

    private final CountDownLatch paused = new CountDownLatch(1);
    private final CountDownLatch resumed = new CountDownLatch(1);

    /** The hook: it stops the first thread to reach it, once. */
    void pause() {
        if (paused.getCount() > 0) {
            paused.countDown();
            until(() -> resumed.getCount() == 0);
        }
    }

    /** Runs the race and reports whether the second task overtook the first. It fails if either does, or they deadlock. */
    boolean run(Callable<?> first, Callable<?> second) throws Throwable {
        Runner leader = new Runner(first);
        until(() -> paused.getCount() == 0);
        Runner chaser = new Runner(second);
        until(() -> chaser.isDone() || chaser.waitsFor(leader));
        boolean overtook = chaser.isDone();
        resumed.countDown();
        until(() -> leader.isDone() && chaser.isDone() || THREADS.findDeadlockedThreads() != null);
        if (!leader.isDone() || !chaser.isDone()) {
            throw new IllegalStateException(threadDump());
        }
        leader.rethrow();
        chaser.rethrow();
        return overtook;
    }

    /** Waits for a condition. The limit only keeps a broken witness from hanging the tests. */
    static void until(BooleanSupplier condition) {
        long limit = System.nanoTime() + TimeUnit.MINUTES.toNanos(1);
        while (!condition.getAsBoolean()) {
            if (System.nanoTime() > limit) {
                throw new IllegalStateException("the race did not go as planned");
            }
            Thread.yield();
        }
    }

    /** Returns what jstack would print. */
    static String threadDump() {
        try {
            ObjectName commands = new ObjectName("com.sun.management:type=DiagnosticCommand");
            return (String) ManagementFactory.getPlatformMBeanServer()
                    .invoke(commands, "threadPrint", new Object[] {null}, new String[] {String[].class.getName()});
        } catch (JMException e) {
            throw new IllegalStateException(e);
        }
    }

    /** A task on a thread of its own, which does not keep the JVM alive if it hangs. */
    static final class Runner {
        private final FutureTask<?> task;
        private final Thread thread;

        Runner(Callable<?> work) {
            task = new FutureTask<>(work);
            thread = new Thread(task);
            thread.setDaemon(true);
            thread.start();
        }

        boolean isDone() {
            return task.isDone();
        }

        boolean waitsFor(Runner other) {
            ThreadInfo info = THREADS.getThreadInfo(thread.getId());
            return info != null && info.getLockOwnerId() == other.thread.getId();
        }

        void rethrow() throws Throwable {
            try {
                task.get();
            } catch (ExecutionException e) {
                throw e.getCause();
            }
        }
    }
}
