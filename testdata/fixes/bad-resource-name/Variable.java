import java.net.URL;

// Only the lookup uses the name.
class Variable {
    URL find(ClassLoader loader, String name) {
        String path = "/" + name + ".txt";
        return loader.getResource(path);
    }
}
