import java.io.IOException;
import java.io.InputStream;
import java.lang.reflect.Field;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;

/** Reads from the JVM's own records whether a loader is parallel capable. This needs java.lang to be opened. */
final class Registration {
    /** Initializes a loader's classes from the top down, and looks at each before any other can act for it. */
    static Set<Fact> observe(Class<?> type) throws Exception {
        Set<Fact> facts = EnumSet.noneOf(Fact.class);
        for (Class<?> each : ownClasses(type)) {
            Class.forName(each.getName());
            if (mentionsRegistration(each) && (!isRegistered(each) || hasEarlyInstance(each))) {
                facts.add(Fact.REGISTERS_IN_VAIN);
            }
        }
        if (isRegistered(type)) {
            facts.add(Fact.REGISTERED);
        }
        return facts;
    }

    /** Returns a class and its superclasses outside the JDK, the topmost first. */
    static List<Class<?>> ownClasses(Class<?> type) {
        List<Class<?>> classes = new ArrayList<>();
        for (; !type.getModule().isNamed(); type = type.getSuperclass()) {
            classes.add(0, type);
        }
        return classes;
    }

    private static boolean mentionsRegistration(Class<?> type) throws IOException {
        try (InputStream in = type.getResourceAsStream(type.getSimpleName() + ".class")) {
            return new String(in.readAllBytes(), StandardCharsets.ISO_8859_1).contains("registerAsParallelCapable");
        }
    }

    private static boolean isRegistered(Class<?> type) throws ReflectiveOperationException {
        Class<?> registry = Class.forName("java.lang.ClassLoader$ParallelLoaders");
        Method method = registry.getDeclaredMethod("isRegistered", Class.class);
        method.setAccessible(true);
        return (boolean) method.invoke(null, type);
    }

    /** Reports whether a static field holds an instance that locks on itself. */
    private static boolean hasEarlyInstance(Class<?> type) throws ReflectiveOperationException {
        Method lock = ClassLoader.class.getDeclaredMethod("getClassLoadingLock", String.class);
        lock.setAccessible(true);
        for (Field field : type.getDeclaredFields()) {
            if (Modifier.isStatic(field.getModifiers()) && field.getType() == type) {
                field.setAccessible(true);
                if (lock.invoke(field.get(null), "any") == field.get(null)) {
                    return true;
                }
            }
        }
        return false;
    }
}
