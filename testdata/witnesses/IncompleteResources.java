import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.ServiceLoader;
import shop.api.Plugin;

/** The loader holds the file that names a provider. */
class IncompleteResources {
    public static void main(String[] args) throws Throwable {
        Path providers = Files.writeString(Files.createTempFile("providers", ""), Plugins.GREETER);
        ClassLoader parent = new URLClassLoader(Plugins.jar(Plugins.GREETER), Witness.HOST);
        Map<String, URL> resources = Map.of("META-INF/services/" + Plugins.API, providers.toUri().toURL());
        ClassLoader loader = new ResourceLoader(resources, parent);
        boolean found = ServiceLoader.load(Plugin.class, loader).findFirst().isPresent();
        Witness.expect(found, "ServiceLoader finds none of the loader's providers");
    }
}
