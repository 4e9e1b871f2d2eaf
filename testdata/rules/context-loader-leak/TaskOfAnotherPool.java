// Nothing here shows that the thread of this task does other work too.
import java.util.concurrent.Callable;

public class TaskOfAnotherPool implements Callable<Object> {
    private final ClassLoader scripts;

    public TaskOfAnotherPool(ClassLoader scripts) {
        this.scripts = scripts;
    }

    @Override
    public Object call() throws Exception {
        Thread.currentThread().setContextClassLoader(scripts); // want context-loader-leak:note
        return Class.forName("script.Engine", true, scripts);
    }
}
