import java.net.URL;

public class TenantContainerLoader extends ContainerLoader {
    static {
        enableParallelLoading(); // want ineffective-registration:error
    }

    public TenantContainerLoader(URL[] urls, ClassLoader parent) {
        super(urls, parent);
    }
}
