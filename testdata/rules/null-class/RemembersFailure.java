// Either a class or an exception is in hand after the loop.
import java.util.ArrayList;
import java.util.List;

public class RemembersFailure extends ClassLoader {
    private final List<ClassLoader> members = new ArrayList<>();

    @Override
    protected Class<?> findClass(String name) throws ClassNotFoundException {
        Class<?> found = null;
        ClassNotFoundException failure = null;
        for (ClassLoader member : members) {
            try {
                found = member.loadClass(name);
                failure = null;
                break;
            } catch (ClassNotFoundException e) {
                failure = e;
            }
        }
        if (failure != null) {
            throw failure;
        }
        return found;
    }
}
