// Names that are wrong in part or by way of a helper, and look-alikes that are right.
import java.io.File;
import java.io.IOException;
import java.io.ObjectInputStream;
import java.io.ObjectStreamClass;
import java.nio.charset.Charset;

public class Forms {
    static class Inner {
    }

    void load(ClassLoader loader, String name, Class<?> type) throws Exception {
        Class.forName(name + ".class"); // want bad-class-name:error
        Class.forName("com/example/" + name, false, loader); // want bad-class-name:error
        loader.loadClass("[L" + name + ";"); // want bad-class-name:error
        find("java/util/List"); // want bad-class-name:error
        find(Inner.class.getCanonicalName()); // want bad-class-name:warning
        Class.forName(String.class.getSimpleName()); // want bad-class-name:warning
        Class.forName(Forms.class.getSimpleName());
        Class.forName("com.example." + type.getSimpleName() + "Impl");
        Class.forName("java/util/List".replace('/', '.'));
        Class.forName("java.util.List.class".replace(".class", ""));
        Class.forName(name.replace(".class", "").replace('/', '.'));
        Charset.forName("a/b");
    }

    private static Class<?> find(String name) throws Exception {
        return Class.forName(name);
    }

    String dottedFirst(String entry) {
        String dotted = entry.replace(File.separatorChar, '.');
        return dotted.replace(".class", ""); // want bad-class-name:warning
    }

    static class SuperFallback extends ObjectInputStream {
        private ClassLoader loader;

        SuperFallback() throws IOException {
        }

        @Override
        protected Class<?> resolveClass(ObjectStreamClass type) throws IOException, ClassNotFoundException {
            try {
                return loader.loadClass(type.getName()); // want bad-class-name:warning
            } catch (ClassNotFoundException e) {
                return super.resolveClass(type);
            }
        }
    }
}
