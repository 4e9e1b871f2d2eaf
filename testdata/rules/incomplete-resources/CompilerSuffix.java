import java.io.ByteArrayInputStream;
import java.io.InputStream;
import java.util.Map;
import javax.tools.JavaFileObject.Kind;

class CompilerSuffix extends ClassLoader {
    Map<String, byte[]> compiled;

    public InputStream getResourceAsStream(String name) {
        if (name.endsWith(Kind.CLASS.extension) && compiled.containsKey(name)) return new ByteArrayInputStream(compiled.get(name));
        return super.getResourceAsStream(name);
    }
}
