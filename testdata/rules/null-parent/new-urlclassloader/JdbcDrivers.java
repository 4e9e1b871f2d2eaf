// A plain URLClassLoader with a null parent cannot load java.sql.Driver on Java 9+.
import java.net.URL;
import java.net.URLClassLoader;

public final class JdbcDrivers {
    private JdbcDrivers() {
    }

    public static ClassLoader isolate(URL[] jars) {
        return new URLClassLoader(jars, null); // want null-parent:warning
    }
}
