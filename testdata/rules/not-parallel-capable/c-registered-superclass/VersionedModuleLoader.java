import java.net.URL;

public class VersionedModuleLoader extends ModuleClassLoader { // want not-parallel-capable:warning
    private final String version;

    public VersionedModuleLoader(URL[] urls, String version, ClassLoader parent) {
        super(urls, parent);
        this.version = version;
    }

    public String version() {
        return version;
    }
}
