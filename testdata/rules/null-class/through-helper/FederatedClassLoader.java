// The helper's null is returned from loadClass unchecked.
import java.util.List;

public class FederatedClassLoader extends ClassLoader {
    private final List<ClassLoader> members;

    public FederatedClassLoader(List<ClassLoader> members, ClassLoader parent) {
        super(parent);
        this.members = members;
    }

    @Override
    protected Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
        return search(name); // want null-class:warning
    }

    private Class<?> search(String name) {
        for (ClassLoader member : members) {
            try {
                return member.loadClass(name);
            } catch (ClassNotFoundException e) {
                continue;
            }
        }
        return null;
    }
}
