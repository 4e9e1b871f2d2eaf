// Code that the author has picked may need nothing from the platform loader.
import java.io.File;
import java.net.URL;
import java.net.URLClassLoader;

public class PickedCode {
    public ClassLoader starter(File home) throws Exception {
        return new URLClassLoader(new URL[] {new File(home, "starter.jar").toURI().toURL()}, null); // want null-parent:note
    }

    public ClassLoader secondCopy() {
        URL own = PickedCode.class.getProtectionDomain().getCodeSource().getLocation();
        return new URLClassLoader(new URL[] {own}, null); // want null-parent:note
    }

    public ClassLoader plugin(File home, String name) throws Exception {
        return new URLClassLoader(new URL[] {new File(home, name + ".jar").toURI().toURL()}, null); // want null-parent:warning
    }

    String version(URL[] jars) throws Exception {
        try (URLClassLoader tool = new URLClassLoader(jars, null)) { // want null-parent:note
            return tool.loadClass("tool.Version").getConstructor().newInstance().toString();
        }
    }

    String describe(URL[] jars, String driver) throws Exception {
        try (URLClassLoader drivers = new URLClassLoader(jars, null)) { // want null-parent:warning
            return drivers.loadClass(driver).getConstructor().newInstance().toString();
        }
    }

    ClassLoader forThePackage(URL[] jars) {
        return new URLClassLoader(jars, null); // want null-parent:note
    }

    String title(URL[] folders) {
        ClassLoader texts = new URLClassLoader(folders, null); // want null-parent:note
        return java.util.ResourceBundle.getBundle("report", java.util.Locale.ROOT, texts).getString("title");
    }
}
