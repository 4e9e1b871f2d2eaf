// Another class's helper looks the member up, and either side forces it.
import java.lang.reflect.Method;
import java.net.URL;
import java.net.URLClassLoader;

public class ThroughHelper {
    Method adder() throws Exception {
        Method add = Members.find(URLClassLoader.class, "addURL", URL.class);
        add.setAccessible(true); // want reflective-loader-access:error "URLClassLoader.addURL"
        return add;
    }

    Method finder() throws Exception {
        return Members.force(ClassLoader.class, "findLoadedClass", String.class); // want reflective-loader-access:error "ClassLoader.findLoadedClass"
    }

    boolean canAdd() throws Exception {
        return Members.find(URLClassLoader.class, "addURL", URL.class) != null;
    }
}

class Members {
    static Method find(Class<?> owner, String name, Class<?>... params) throws Exception {
        return owner.getDeclaredMethod(name, params);
    }

    static Method force(Class<?> owner, String name, Class<?>... params) throws Exception {
        Method method = owner.getDeclaredMethod(name, params);
        method.setAccessible(true);
        return method;
    }
}
