// Nothing here shows that the loader is only lent to the thread.
import java.net.URL;
import java.net.URLClassLoader;
import java.util.concurrent.Callable;
import java.util.function.Consumer;

public class MayBeMeantToStay implements Callable<Object> {
    private final ClassLoader scripts;

    public MayBeMeantToStay(ClassLoader scripts) {
        this.scripts = scripts;
    }

    @Override
    public Object call() throws Exception {
        Thread.currentThread().setContextClassLoader(scripts); // want context-loader-leak:note
        return Class.forName("script.Engine", true, scripts);
    }

    public Consumer<String> listener(Consumer<String> next) {
        ClassLoader application = Thread.currentThread().getContextClassLoader();
        System.out.println(application);
        return new Consumer<String>() {
            @Override
            public void accept(String event) {
                Thread.currentThread().setContextClassLoader(application); // want context-loader-leak:note
                next.accept(event);
            }
        };
    }

    public Object addDriver(URL[] jars) throws Exception {
        ClassLoader wider = new URLClassLoader(jars, Thread.currentThread().getContextClassLoader());
        Thread.currentThread().setContextClassLoader(wider); // want context-loader-leak:note
        return Class.forName("store.Driver", true, wider);
    }
}

class Session {
    public static void restoreLoader(ClassLoader loader, Consumer<ClassLoader> settings) {
        Thread.currentThread().setContextClassLoader(loader); // want context-loader-leak:note
        settings.accept(loader);
    }
}
