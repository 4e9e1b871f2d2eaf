import java.io.File;
import java.nio.file.Path;
import java.util.Map;

/** The process's open files, which Linux lists, are searched for the jar afterwards. */
class UnclosedLoader {
    public static void main(String[] args) throws Throwable {
        Path jar = Plugins.zip(Map.of("plugin.properties", new byte[0])).toRealPath();
        System.gc(); // so that no collection falls due before the search
        Witness.expect(PluginProbe.isPlugin(jar.toUri().toURL()), "the jar was not read");
        for (File descriptor : new File("/proc/self/fd").listFiles()) {
            Witness.expect(!descriptor.getCanonicalFile().equals(jar.toFile()), "the jar stays open");
        }
    }
}
