import java.lang.management.LockInfo;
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
    private LockInfo awaited;

    /** The hook: it stops the first thread to reach it, once. */
    void pause() {
        if (paused.getCount() > 0) {
            paused.countDown();
            until(() -> resumed.getCount() == 0);
        }
    }

    /** Reports whether the first thread is being held at the hook. */
    boolean isHolding() {
        return paused.getCount() == 0 && resumed.getCount() > 0;
    }

    /** Reports whether the second thread had to wait for the first, on any lock but a given monitor. */
    boolean waitedForOtherThan(Object monitor) {
        return awaited != null && awaited.getIdentityHashCode() != System.identityHashCode(monitor);
    }

    /** Runs the race and reports whether the second task overtook the first. It throws if one fails or they deadlock. */
    boolean run(Callable<?> first, Callable<?> second) throws Throwable {
        Runner leader = new Runner(first);
        until(() -> isHolding() || leader.isDone());
        if (!isHolding()) {
            leader.rethrow();
            return false;
        }
        Runner chaser = new Runner(second);
        until(() -> chaser.isDone() || (awaited = chaser.lockHeldBy(leader)) != null);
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

        /** Returns the lock that this thread is waiting for, if another holds it. */
        LockInfo lockHeldBy(Runner other) {
            ThreadInfo info = THREADS.getThreadInfo(thread.getId());
            return info != null && info.getLockOwnerId() == other.thread.getId() ? info.getLockInfo() : null;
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
