// The check goes by the name in the entry that the request has found.
import java.util.Map;

public class ChecksEntryName extends ClassLoader {
    static class Entry {
        String name;
        byte[] bytes;
    }

    Map<String, Entry> entries;

    @Override
    protected synchronized Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
        if (!entries.containsKey(name)) {
            return super.loadClass(name, resolve);
        }
        Entry entry = entries.get(name);
        Class<?> known = findLoadedClass(entry.name);
        return known != null ? known : defineClass(entry.name, entry.bytes, 0, entry.bytes.length);
    }
}
