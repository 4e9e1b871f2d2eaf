// The code of field-side-opened-archive, with its one fault mended.
// Written after the report at https://github.com/SpigotMC/BungeeCord/issues/3087
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.net.URL;
import java.net.URLClassLoader;
import java.security.CodeSource;
import java.util.function.UnaryOperator;
import java.util.jar.JarEntry;
import java.util.jar.JarFile;

public class PatchingLoader extends URLClassLoader {
    static {
        registerAsParallelCapable();
    }

    private final JarFile archive;
    private final UnaryOperator<byte[]> patch;

    public PatchingLoader(File file, ClassLoader parent, UnaryOperator<byte[]> patch) throws IOException {
        super(new URL[] {file.toURI().toURL()}, parent);
        this.archive = new JarFile(file, true, JarFile.OPEN_READ, JarFile.runtimeVersion());
        this.patch = patch;
    }

    @Override
    protected Class<?> findClass(String name) throws ClassNotFoundException {
        JarEntry entry = archive.getJarEntry(name.replace('.', '/') + ".class");
        if (entry == null) {
            return super.findClass(name);
        }
        try (InputStream in = archive.getInputStream(entry)) {
            byte[] code = patch.apply(in.readAllBytes());
            return defineClass(name, code, 0, code.length, new CodeSource(getURLs()[0], entry.getCodeSigners()));
        } catch (IOException e) {
            throw new ClassNotFoundException(name, e);
        }
    }

    @Override
    public void close() throws IOException {
        try (archive) {
            super.close();
        }
    }
}
