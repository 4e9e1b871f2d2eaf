// A loader that is never put back is a note where it looks meant to stay, and a warning where it is lent for one job.
import java.net.URL;
import java.net.URLClassLoader;

public class InstalledForGood {
    public void initEngine(ClassLoader engine) throws Exception {
        Thread.currentThread().setContextClassLoader(engine); // want context-loader-leak:warning "never"
        Class.forName("engine.Core", true, engine);
    }

    public Object probe(URL[] jars) throws Exception {
        Thread.currentThread().setContextClassLoader(new URLClassLoader(jars)); // want context-loader-leak:warning "never"
        return Class.forName("store.Driver");
    }

    static ClassLoader application;

    public Object adopt(URL[] jars) throws Exception {
        ClassLoader loader = new URLClassLoader(jars);
        application = loader;
        Thread.currentThread().setContextClassLoader(loader); // want context-loader-leak:note
        return Class.forName("store.Driver");
    }

    private ClassLoader server;

    public Object boot(URL[] jars) throws Exception {
        server = new URLClassLoader(jars);
        Thread.currentThread().setContextClassLoader(server); // want context-loader-leak:note
        return server.loadClass("server.Core");
    }

    public Object connect() throws Exception {
        Thread.currentThread().setContextClassLoader(InstalledForGood.class.getClassLoader()); // want context-loader-leak:note
        return Class.forName("store.Driver");
    }

    public Object client(Object settings) throws Exception {
        Thread.currentThread().setContextClassLoader(settings.getClass().getClassLoader()); // want context-loader-leak:note
        return Class.forName("queue.Client");
    }

    public Object decode(Class<?> type) throws Exception {
        Thread.currentThread().setContextClassLoader(type.getClassLoader()); // want context-loader-leak:warning "never"
        return type.getConstructor().newInstance();
    }

    public void startJob(ClassLoader loader, Runnable job) {
        Thread.currentThread().setContextClassLoader(loader); // want context-loader-leak:warning
        job.run();
    }
}

class Starter {
    public void evaluate(ClassLoader script, String name) throws Exception {
        ClassLoader forgotten = Thread.currentThread().getContextClassLoader();
        Thread.currentThread().setContextClassLoader(script); // want context-loader-leak:warning "never"
        script.loadClass(name).getConstructor().newInstance();
    }

    protected void go(ClassLoader application, String[] args) throws Exception {
        Thread.currentThread().setContextClassLoader(application); // want context-loader-leak:note
        application.loadClass(args[0]).getMethod("main", String[].class).invoke(null, (Object) args);
    }
}

class WithDemo {
    public static void main(String[] args) {
        System.out.println("usage: call render");
    }

    public Object render(ClassLoader theme) throws Exception {
        Thread.currentThread().setContextClassLoader(theme); // want context-loader-leak:warning "never"
        return Class.forName("theme.Page", true, theme);
    }
}
