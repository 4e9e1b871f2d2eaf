// The code of field-entry-to-binary-name, with its one fault mended.
// Written after the report at https://github.com/objectionary/jeo-maven-plugin/issues/1762
import java.util.Map;
import java.util.stream.Collectors;

public class TreeLoader extends ClassLoader {
    private static final String EXT = ".class";

    private final Map<String, byte[]> byName;

    public TreeLoader(ClassLoader parent, Map<String, byte[]> byEntry) {
        super(parent);
        byName = byEntry.entrySet().stream()
            .filter(e -> e.getKey().endsWith(EXT))
            .collect(Collectors.toUnmodifiableMap(e -> nameOf(e.getKey()), Map.Entry::getValue));
    }

    private static String nameOf(String entry) {
        return entry.replace('/', '.').substring(0, entry.length() - EXT.length());
    }

    @Override
    protected Class<?> findClass(String name) throws ClassNotFoundException {
        byte[] code = byName.get(name);
        if (code == null) {
            throw new ClassNotFoundException(name);
        }
        return defineClass(name, code, 0, code.length);
    }
}
