// The canonical name is the binary name once a test has ruled out a member class.
public class MemberTested {
    Class<?> reload(Class<?> type, ClassLoader loader) throws ClassNotFoundException {
        return loader.loadClass(type.isMemberClass() ? type.getName() : type.getCanonicalName());
    }

    Class<?> outermost(Class<?> type, ClassLoader loader) throws ClassNotFoundException {
        return type.getEnclosingClass() == null ? loader.loadClass(type.getCanonicalName()) : null;
    }

    Class<?> wrongWayRound(Class<?> type, ClassLoader loader) throws ClassNotFoundException {
        return type.isMemberClass() ? loader.loadClass(type.getCanonicalName()) : null; // want bad-class-name:warning
    }
}
