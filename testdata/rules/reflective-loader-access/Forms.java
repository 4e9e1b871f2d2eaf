// The member is found and opened in several ways, and a handler does or does not lead to another way.
import java.lang.reflect.Field;
import java.lang.reflect.Method;
import java.net.URLClassLoader;
import java.util.concurrent.Callable;

public class Forms {
    private static final Method DEFINE;

    static {
        Method define;
        try {
            define = ClassLoader.class.getDeclaredMethod("defineClass", byte[].class, int.class, int.class);
            define.setAccessible(true); // want reflective-loader-access:note
        } catch (Exception e) {
            define = null;
        }
        DEFINE = define;
    }

    Object define(ClassLoader loader, byte[] code, Callable<Object> otherWay) throws Exception {
        return DEFINE != null ? DEFINE.invoke(loader, code, 0, code.length) : otherWay.call();
    }

    void onlyLogged(ClassLoader loader) {
        try {
            Field parent = Class.forName("java.lang.ClassLoader").getDeclaredField("parent");
            parent.setAccessible(true); // want reflective-loader-access:error "ClassLoader.parent"
            parent.set(loader, null);
        } catch (Exception e) {
            System.err.println("failed: " + e.getMessage());
        }
    }

    void wrongHandler(Runnable otherWay) {
        try {
            URLClassLoader.class.getDeclaredField("ucp").setAccessible(true); // want reflective-loader-access:error
        } catch (ReflectiveOperationException | SecurityException e) {
            otherWay.run();
        }
    }

    void fallsThrough(Runnable otherWay) {
        try {
            URLClassLoader.class.getDeclaredField("ucp").setAccessible(true); // want reflective-loader-access:note
            return;
        } catch (Exception e) {
            e.printStackTrace();
        }
        otherWay.run();
    }

    void secondChoice(Runnable firstWay) throws Exception {
        try {
            firstWay.run();
        } catch (LinkageError e) {
            URLClassLoader.class.getDeclaredField("ucp").setAccessible(true); // want reflective-loader-access:note
        }
    }

    void throughHelper() throws Exception {
        open(ClassLoader.class, "findLoadedClass"); // want reflective-loader-access:error "findLoadedClass"
        open(ClassLoader.class, "loadClass");
        open(Forms.class, "toString");
    }

    private static Method open(Class<?> owner, String name) throws Exception {
        Method method = owner.getDeclaredMethod(name, String.class);
        method.setAccessible(true);
        return method;
    }

    void picked() {
        for (Method method : URLClassLoader.class.getDeclaredMethods()) {
            if (method.getName().equals("addURL")) {
                method.setAccessible(true); // want reflective-loader-access:error
            }
        }
    }

    void overloads() throws Exception {
        ClassLoader.class.getDeclaredMethod("loadClass", String.class).setAccessible(true);
        ClassLoader.class.getDeclaredMethod("loadClass", String.class, boolean.class).setAccessible(true); // want reflective-loader-access
    }

    void onJava8() throws Exception {
        if (System.getProperty("java.version").startsWith("1.8")) {
            URLClassLoader.class.getDeclaredField("ucp").setAccessible(true);
        }
    }
}
