// The author knows what the project's own code needs from the platform loader, but not what a jar on disk does.
import java.io.File;
import java.net.URL;
import java.net.URLClassLoader;

public class PickedCode {
    public ClassLoader starter(File home) throws Exception {
        return new URLClassLoader(new URL[] {new File(home, "starter.jar").toURI().toURL()}, null); // want null-parent:warning
    }

    public ClassLoader secondCopy() {
        URL own = PickedCode.class.getProtectionDomain().getCodeSource().getLocation();
        return new URLClassLoader(new URL[] {own}, null); // want null-parent:note
    }

    String version(URL[] jars) throws Exception {
        try (URLClassLoader tool = new URLClassLoader(jars, null)) { // want null-parent:warning
            return tool.loadClass("tool.Version").getConstructor().newInstance().toString();
        }
    }
}
