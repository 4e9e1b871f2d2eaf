import java.net.URL;

public class ParallelAppLoader extends BaseAppLoader {
    static {
        registerAsParallelCapable(); // want ineffective-registration:error
    }

    public ParallelAppLoader(URL[] urls, ClassLoader parent) {
        super(urls, parent);
    }
}
