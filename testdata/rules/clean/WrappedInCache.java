import java.net.URL;
import java.net.URLClassLoader;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;

class KeepsEntries extends URLClassLoader {
    static final class Entry {
        private final Class<?> type;

        Entry(Class<?> type) { this.type = type; }

        Class<?> type() { return type; }
    }

    private final Map<String, Entry> entries = new ConcurrentHashMap<>();

    KeepsEntries(URL[] jars) { super(jars); }

    protected synchronized Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
        if (!name.startsWith("shop.")) return super.loadClass(name, resolve);
        Entry entry = entries.get(name);
        if (entry == null) {
            entry = new Entry(findClass(name));
            entries.put(name, entry);
        }
        return entry.type();
    }
}

class KeepsOptionals extends URLClassLoader {
    private final Map<String, Optional<Class<?>>> answers = new ConcurrentHashMap<>();

    KeepsOptionals(URL[] jars) { super(jars); }

    protected synchronized Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
        if (!name.startsWith("shop.")) return super.loadClass(name, resolve);
        Optional<Class<?>> answer = answers.get(name);
        if (answer == null) {
            answer = Optional.of(findClass(name));
            answers.put(name, answer);
        }
        return answer.orElseThrow(() -> new ClassNotFoundException(name));
    }
}

class KeepsFutures extends URLClassLoader {
    static { registerAsParallelCapable(); }

    private final Map<String, CompletableFuture<Class<?>>> futures = new ConcurrentHashMap<>();

    KeepsFutures(URL[] jars) { super(jars); }

    protected Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
        if (!name.startsWith("shop.")) return super.loadClass(name, resolve);
        CompletableFuture<Class<?>> own = new CompletableFuture<>();
        CompletableFuture<Class<?>> earlier = futures.putIfAbsent(name, own);
        if (earlier != null) return earlier.join();
        try {
            own.complete(findClass(name));
        } catch (ClassNotFoundException e) {
            own.completeExceptionally(e);
            throw e;
        }
        return own.join();
    }
}

class KeepsSlots extends URLClassLoader {
    static { registerAsParallelCapable(); }

    final class Slot {
        private final String name;
        private Class<?> type;

        Slot(String name) { this.name = name; }

        synchronized Class<?> get() throws ClassNotFoundException {
            if (type == null) type = findClass(name);
            return type;
        }
    }

    private final Map<String, Slot> slots = new ConcurrentHashMap<>();

    KeepsSlots(URL[] jars) { super(jars); }

    protected Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
        return name.startsWith("shop.") ? slots.computeIfAbsent(name, Slot::new).get() : super.loadClass(name, resolve);
    }
}
