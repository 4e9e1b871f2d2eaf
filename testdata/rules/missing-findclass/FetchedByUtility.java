import java.io.FileInputStream;
import java.io.IOException;

class ClassFiles {
    static FileInputStream open(String name) throws IOException { return new FileInputStream("plugins/" + name + ".class"); }

    static byte[] read(String name) throws IOException {
        try (FileInputStream in = open(name)) {
            return in.readAllBytes();
        }
    }
}

class FetchedByUtility extends ClassLoader {
    Class<?> plugin(String name) throws IOException {
        byte[] bytes = ClassFiles.read(name);
        return defineClass(name, bytes, 0, bytes.length); // want missing-findclass:warning
    }
}
