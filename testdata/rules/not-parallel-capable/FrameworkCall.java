// A framework's loadClass under the monitor may ask back.

public class FrameworkCall extends ClassLoader { // want not-parallel-capable:warning "asks another loader"; order=forwarding
    public interface Bundle {
        Class<?> loadClass(String name) throws ClassNotFoundException;
    }

    private Bundle bundle;

    @Override
    protected synchronized Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
        return bundle.loadClass(name);
    }
}
