import java.nio.file.Path;
import java.util.Map;
import java.util.Properties;

/** Host and plugin each have a resource of the same name. */
class ResourceOrder {
    public static void main(String[] args) throws Throwable {
        Path jar = Plugins.zip(Map.of("defaults.properties", "owner=plugin".getBytes()));
        Properties defaults = new Properties();
        defaults.load(new PluginLoader(Plugins.urls(jar), Witness.HOST).getResourceAsStream("defaults.properties"));
        Witness.expect(defaults.getProperty("owner").equals("plugin"), "reads the parent's copy of a resource");
    }
}
