import java.util.Map;

public class MemoryLoader extends SourcesLoader { // want order=selective
    private final Map<String, byte[]> code;

    public MemoryLoader(Map<String, byte[]> code) {
        this.code = code;
        sources.add(new Memory());
    }

    private class Memory implements Source {
        @Override
        public Class<?> fetch(String name) {
            byte[] bytes = code.remove(name);
            return bytes == null ? null : defineClass(name, bytes, 0, bytes.length);
        }
    }
}
