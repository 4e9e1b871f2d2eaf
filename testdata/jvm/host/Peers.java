import java.net.URL;
import java.util.HashMap;
import java.util.Map;

/** Two loaders, each with a class whose superclass belongs to the other. */
final class Peers {
    interface Maker {
        ClassLoader make(URL[] jars, Map<String, ClassLoader> imports, ClassLoader parent);
    }

    /** Loads those two classes at once. */
    static void loadCrosswise(Maker maker) throws Throwable {
        Race race = new Race();
        Map<String, ClassLoader> leftImports = new HashMap<>();
        ClassLoader left = maker.make(Plugins.hooked(race::pause), leftImports, Witness.HOST);
        ClassLoader right = maker.make(Plugins.jar(Plugins.PEN, Plugins.ITEM), Map.of(Plugins.TOOL, left), Witness.HOST);
        leftImports.put(Plugins.ITEM, right);
        race.run(() -> left.loadClass(Plugins.BOOK), () -> right.loadClass(Plugins.PEN));
    }
}
