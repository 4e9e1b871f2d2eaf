// The same code with that one fault mended.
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
        ClassLoader above = ClassLoader.getPlatformClassLoader();
        return new URLClassLoader(entries(listFile), above);
    }

    public static void main(String[] args) throws Exception {
        ClassLoader app = open(Path.of(args[0]));
        Thread.currentThread().setContextClassLoader(app);
        Class<?> entry = Class.forName(args[1], true, app);
        entry.getMethod("main", String[].class).invoke(null, (Object) new String[0]);
    }
}
