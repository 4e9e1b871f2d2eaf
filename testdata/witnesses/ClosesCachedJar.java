import java.net.JarURLConnection;
import java.net.URL;
import java.util.jar.JarFile;

/** Another reader has the same jar open. */
class ClosesCachedJar {
    public static void main(String[] args) throws Throwable {
        URL resource = Witness.HOST.getResource("defaults.properties");
        JarFile shared = ((JarURLConnection) resource.openConnection()).getJarFile();
        JarScanner.countEntries(resource);
        shared.getEntry("defaults.properties");
    }
}
