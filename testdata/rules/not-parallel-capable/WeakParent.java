// The constructor's loader is the parent, also when it is held weakly.
import java.lang.ref.WeakReference;

public class WeakParent extends ClassLoader { // want not-parallel-capable:note
    private final WeakReference<ClassLoader> target;

    public WeakParent(ClassLoader target) {
        super(null);
        this.target = new WeakReference<>(target);
    }

    @Override
    protected Class<?> findClass(String name) throws ClassNotFoundException {
        return target.get().loadClass(name);
    }
}
