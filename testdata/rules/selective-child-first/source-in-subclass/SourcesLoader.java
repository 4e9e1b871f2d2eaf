// The subclass overrides nothing, but adds a source that defines classes in it.
import java.util.ArrayList;
import java.util.List;

public abstract class SourcesLoader extends ClassLoader {
    public interface Source {
        Class<?> fetch(String name);
    }

    protected final List<Source> sources = new ArrayList<>();

    @Override
    protected synchronized Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
        for (Source source : sources) {
            Class<?> type = source.fetch(name); // want selective-child-first
            if (type != null) {
                return type;
            }
        }
        return super.loadClass(name, resolve);
    }
}
