// One lambda makes a lock and the other fetches bytes; the definition is outside both.
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Function;

public class RemoteClassLoader extends ClassLoader {
    private final Map<String, Object> locks = new ConcurrentHashMap<>();
    private final Map<String, byte[]> downloads = new ConcurrentHashMap<>();

    static {
        registerAsParallelCapable();
    }

    private final Function<String, byte[]> server;

    public RemoteClassLoader(Function<String, byte[]> server, ClassLoader parent) {
        super(parent);
        this.server = server;
    }

    @Override
    protected Object getClassLoadingLock(String name) {
        return locks.computeIfAbsent(name, key -> new Object());
    }

    @Override
    protected Class<?> findClass(String name) throws ClassNotFoundException {
        byte[] bytes = downloads.computeIfAbsent(name, key -> server.apply(key));
        if (bytes == null) {
            throw new ClassNotFoundException(name);
        }
        return defineClass(name, bytes, 0, bytes.length);
    }
}
