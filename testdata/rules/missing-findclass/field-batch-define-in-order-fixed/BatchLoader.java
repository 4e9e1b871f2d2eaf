// The same code with that one fault mended.
// Written after the report at https://github.com/pf4j/pf4j/pull/682
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

public class BatchLoader extends ClassLoader {
    public record Output(String name, long writtenAt, byte[] code) {
    }

    private final Map<String, Output> waiting = new HashMap<>();

    public BatchLoader(ClassLoader parent) {
        super(parent);
    }

    public synchronized Map<String, Class<?>> addAll(List<Output> outputs) throws ClassNotFoundException {
        List<Output> ordered = new ArrayList<>(outputs);
        ordered.sort(Comparator.comparingLong(Output::writtenAt));
        ordered.forEach(output -> waiting.put(output.name(), output));
        Map<String, Class<?>> result = new LinkedHashMap<>();
        for (Output output : ordered) {
            Class<?> type = findLoadedClass(output.name());
            result.put(output.name(), type != null ? type : add(output));
        }
        return result;
    }

    @Override
    protected Class<?> findClass(String name) throws ClassNotFoundException {
        Output output = waiting.get(name);
        if (output == null) {
            throw new ClassNotFoundException(name);
        }
        return add(output);
    }

    private Class<?> add(Output output) {
        return defineClass(output.name(), output.code(), 0, output.code().length);
    }
}
