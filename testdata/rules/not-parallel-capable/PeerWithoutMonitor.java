// The override holds no lock while it asks the other loader.

public class PeerWithoutMonitor extends ClassLoader { // want not-parallel-capable:note
    private ClassLoader peer;

    @Override
    protected Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
        return peer.loadClass(name);
    }
}
