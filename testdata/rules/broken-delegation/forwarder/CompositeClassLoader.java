// A forwarder defines nothing: it needs no findClass, no loaded check and no lock.
// silent child-first, selective-child-first, missing-findclass, missing-loaded-check, unlocked-define
import java.util.List;

public class CompositeClassLoader extends ClassLoader {
    static {
        registerAsParallelCapable();
    }

    private final List<ClassLoader> members;

    public CompositeClassLoader(List<ClassLoader> members, ClassLoader parent) {
        super(parent);
        this.members = members;
    }

    @Override
    protected Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
        for (ClassLoader member : members) {
            try {
                return member.loadClass(name);
            } catch (ClassNotFoundException e) {
                continue;
            }
        }
        throw new ClassNotFoundException(name);
    }
}
