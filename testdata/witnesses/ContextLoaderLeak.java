import java.net.URL;
import java.net.URLClassLoader;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;

/** A task fails on a pooled thread, and another follows it. */
class ContextLoaderLeak {
    public static void main(String[] args) throws Throwable {
        ClassLoader plugin = new URLClassLoader(new URL[0], Witness.HOST);
        ExecutorService pool = Executors.newSingleThreadExecutor();
        pool.submit(() -> PluginRunner.run(plugin, () -> {
            throw new IllegalStateException("the plugin failed");
        }));
        var next = pool.submit(() -> Thread.currentThread().getContextClassLoader());
        pool.shutdown();
        Witness.expect(next.get() == Witness.HOST, "the next task on the thread runs with the wrong context loader");
    }
}
