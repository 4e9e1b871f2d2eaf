// A thread of its own may keep the loader, and a pooled one may not.
import java.net.URL;
import java.net.URLClassLoader;
import java.util.concurrent.Callable;
import java.util.concurrent.Executor;
import java.util.concurrent.ExecutorService;

public class Threads {
    private ClassLoader loader;
    private Runnable work;

    void lambda() {
        new Thread(() -> {
            Thread.currentThread().setContextClassLoader(loader);
            work.run();
        }).start();
    }

    void anonymous() {
        Runnable task = new Runnable() {
            public void run() {
                Thread.currentThread().setContextClassLoader(loader);
                work.run();
            }
        };
        new Thread(task, "own").start();
    }

    void reference() {
        new Thread(this::loop).start();
        new Thread(new Named()).start();
    }

    private void loop() {
        install();
        work.run();
    }

    private void install() {
        Thread.currentThread().setContextClassLoader(loader);
    }

    class Named implements Runnable {
        public void run() {
            Thread.currentThread().setContextClassLoader(loader);
            work.run();
        }
    }

    void pooled(Executor pool) {
        pool.execute(() -> {
            Thread.currentThread().setContextClassLoader(loader); // want context-loader-leak
            pool.execute(work);
        });
    }

    void pooledWithCallersLoader(ExecutorService pool) {
        final ClassLoader callers = Thread.currentThread().getContextClassLoader();
        pool.submit(new Callable<Void>() {
            public Void call() {
                Thread.currentThread().setContextClassLoader(callers); // want context-loader-leak
                work.run();
                return null;
            }
        });
    }

    static class Launcher {
        public static void main(String[] args) throws Exception {
            new Launcher().launch(args[0]);
        }

        public void launch(String name) throws Exception {
            ClassLoader loader = new URLClassLoader(new URL[0]);
            Thread.currentThread().setContextClassLoader(loader);
            loader.loadClass(name).getConstructor().newInstance();
        }
    }
}
