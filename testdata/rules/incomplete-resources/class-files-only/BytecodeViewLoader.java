// The override serves only .class files, which ServiceLoader never lists.
import java.io.ByteArrayInputStream;
import java.io.InputStream;
import java.util.Map;

public class BytecodeViewLoader extends ClassLoader {
    private final Map<String, byte[]> compiled;

    public BytecodeViewLoader(Map<String, byte[]> compiled) {
        this.compiled = compiled;
    }

    @Override
    public InputStream getResourceAsStream(String name) {
        if (name.endsWith(".class")) {
            byte[] code = compiled.get(name.substring(0, name.length() - 6).replace('/', '.'));
            if (code != null) {
                return new ByteArrayInputStream(code);
            }
        }
        return super.getResourceAsStream(name);
    }
}
