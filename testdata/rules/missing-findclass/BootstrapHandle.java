// An empty loader with a null parent is a handle on the bootstrap loader.
// silent null-parent

public class BootstrapHandle extends ClassLoader {
    public BootstrapHandle() {
        super(null);
    }
}
