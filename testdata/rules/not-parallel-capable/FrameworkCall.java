// A framework has no cause to ask back a loader that has no classes of its own.

public class FrameworkCall extends ClassLoader { // want not-parallel-capable:note; order=forwarding
    public interface Bundle {
        Class<?> loadClass(String name) throws ClassNotFoundException;
    }

    private Bundle bundle;

    @Override
    protected synchronized Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
        return bundle.loadClass(name);
    }
}
