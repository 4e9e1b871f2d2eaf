// The object has been asked whether it holds a class.
public class AskedFirst extends ClassLoader {
    static final class Answer {
        java.lang.ref.Reference<Class<?>> held;

        boolean isEmpty() {
            return held == null;
        }

        Class<?> type() {
            return held != null ? held.get() : null;
        }
    }

    interface Index {
        Answer search(String name);
    }

    Index index;

    @Override
    protected Class<?> findClass(String name) throws ClassNotFoundException {
        Answer answer = index.search(name);
        if (answer.isEmpty()) {
            throw new ClassNotFoundException(name);
        }
        return answer.type();
    }
}
