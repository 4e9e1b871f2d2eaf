// A loader behind an interface that offers only resources is asked for no class.
import java.net.URL;
import java.net.URLClassLoader;

public interface ResourceSource {
    URL getResource(String name);
}

class Skins extends URLClassLoader implements ResourceSource {
    Skins(URL[] jars) {
        super(jars, null);
    }
}

interface ModuleSource extends ResourceSource {
    Class<?> loadClass(String name) throws ClassNotFoundException;
}

class Modules extends URLClassLoader implements ModuleSource {
    Modules(URL[] jars) {
        super(jars, null); // want null-parent
    }
}

class Overlay extends URLClassLoader {
    Overlay(URL[] folders) {
        super(folders, null);
    }

    @Override
    public URL getResource(String name) {
        return findResource(name);
    }
}
