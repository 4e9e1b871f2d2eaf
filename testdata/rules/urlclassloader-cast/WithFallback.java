import java.net.URL;
import java.net.URLClassLoader;

class WithFallback {
    URL[] orOwn() {
        ClassLoader loader = Thread.currentThread().getContextClassLoader();
        if (loader == null) loader = WithFallback.class.getClassLoader();
        return ((URLClassLoader) loader).getURLs(); // want urlclassloader-cast:warning "the context loader"
    }

    URL[] orSystem() {
        ClassLoader loader = Thread.currentThread().getContextClassLoader();
        if (loader == null) loader = ClassLoader.getSystemClassLoader();
        return ((URLClassLoader) loader).getURLs(); // want urlclassloader-cast:error "the system loader"
    }
}
