import java.util.Deque;
import java.util.LinkedList;

class StackForEachThread {
    private static final ThreadLocal<Deque<ClassLoader>> STACK = ThreadLocal.withInitial(LinkedList::new);

    void enter(ClassLoader plugin, Runnable hook) {
        STACK.get().push(Thread.currentThread().getContextClassLoader());
        Thread.currentThread().setContextClassLoader(plugin);
        hook.run();
    }

    void leave(Runnable hook) {
        Thread.currentThread().setContextClassLoader(STACK.get().pop());
        hook.run();
    }
}
