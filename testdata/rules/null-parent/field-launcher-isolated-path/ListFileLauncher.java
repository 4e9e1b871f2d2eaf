// The application is started in a URLClassLoader whose parent is null, which on Java 9 and later hides platform
// modules such as java.sql.
// Written after the report at https://github.com/JetBrains/intellij-community/pull/833
import java.io.IOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

public final class ListFileLauncher {
    private static URL[] entries(Path listFile) throws IOException {
        List<URL> urls = new ArrayList<>();
        for (String line : Files.readAllLines(listFile)) {
            urls.add(Path.of(line).toUri().toURL());
        }
        return urls.toArray(new URL[0]);
    }

    public static URLClassLoader open(Path listFile) throws IOException {
        ClassLoader above = null;
        return new URLClassLoader(entries(listFile), above); // want null-parent:warning
    }

    public static void main(String[] args) throws Exception {
        ClassLoader app = open(Path.of(args[0]));
        Thread.currentThread().setContextClassLoader(app);
        Class<?> entry = Class.forName(args[1], true, app);
        entry.getMethod("main", String[].class).invoke(null, (Object) new String[0]);
    }
}
