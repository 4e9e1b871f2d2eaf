import java.net.URL;

public class StartupLoader extends ArchiveLoaderBase {
    static {
        ClassLoader.registerAsParallelCapable(); // want ineffective-registration:error
    }

    public StartupLoader(URL[] urls, ClassLoader parent) {
        super(urls, parent);
    }
}
