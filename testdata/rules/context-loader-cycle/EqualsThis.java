// equals and instanceof compare too.
import java.net.URL;

public class EqualsThis extends ClassLoader {
    @Override
    protected Class<?> findClass(String name) throws ClassNotFoundException {
        ClassLoader context = Thread.currentThread().getContextClassLoader();
        if (equals(context)) {
            throw new ClassNotFoundException(name);
        }
        return context.loadClass(name);
    }

    @Override
    protected URL findResource(String name) {
        ClassLoader context = Thread.currentThread().getContextClassLoader();
        return context instanceof EqualsThis ? null : context.getResource(name);
    }
}
