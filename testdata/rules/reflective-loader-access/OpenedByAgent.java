// Another class of the project opens java.base, and putting the flag back is no second finding.
import java.lang.reflect.Method;

public class OpenedByAgent {
    Object loaded(ClassLoader loader, String name) throws ReflectiveOperationException {
        Method find = ClassLoader.class.getDeclaredMethod("findLoadedClass", String.class);
        boolean wasOpen = find.isAccessible();
        find.setAccessible(true); // want reflective-loader-access:note
        Object found = find.invoke(loader, name);
        find.setAccessible(wasOpen);
        return found;
    }
}

class Forker {
    ProcessBuilder fork() {
        return new ProcessBuilder("java", "--add-opens", "java.base/java.lang=ALL-UNNAMED", "OpenedByAgent");
    }
}
