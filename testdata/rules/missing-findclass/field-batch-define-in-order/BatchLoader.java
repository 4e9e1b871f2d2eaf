// A batch of classes is defined in a loop by a loader with no findClass, so a class listed before its supertype fails
// with NoClassDefFoundError.
// Written after the report at https://github.com/pf4j/pf4j/pull/682
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

public class BatchLoader extends ClassLoader {
    public record Output(String name, long writtenAt, byte[] code) {
    }

    public BatchLoader(ClassLoader parent) {
        super(parent);
    }

    public synchronized Map<String, Class<?>> addAll(List<Output> outputs) throws ClassNotFoundException {
        List<Output> ordered = new ArrayList<>(outputs);
        ordered.sort(Comparator.comparingLong(Output::writtenAt));
        Map<String, Class<?>> result = new LinkedHashMap<>();
        for (Output output : ordered) {
            Class<?> type = findLoadedClass(output.name());
            result.put(output.name(), type != null ? type : add(output));
        }
        return result;
    }

    private Class<?> add(Output output) {
        return defineClass(output.name(), output.code(), 0, output.code().length); // want missing-findclass:warning
    }
}
