// No framework or child loader is ever given this loader.
// silent incomplete-resources
import java.net.URL;
import java.util.Map;

public class StaysWithItsMaker {
    private final ClassLoader scratch = new Scratch();

    public boolean isInterface(String name) throws ClassNotFoundException {
        return scratch.loadClass(name).isInterface();
    }
}

class Scratch extends ClassLoader {
    Map<String, byte[]> classes;
    Map<String, URL> files;

    @Override
    public synchronized Class<?> loadClass(String name) throws ClassNotFoundException { // want one-arg-loadclass:note
        try {
            return super.loadClass(name);
        } catch (ClassNotFoundException e) {
            byte[] code = classes.get(name);
            if (code == null) {
                throw e;
            }
            return defineClass(name, code, 0, code.length); // want missing-findclass:note
        }
    }

    @Override
    protected URL findResource(String name) {
        return files.get(name);
    }
}
