import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

class FromArray extends ClassLoader {
    protected Class<?> findClass(String name) throws ClassNotFoundException {
        for (ClassLoader candidate : new ClassLoader[] {getSystemClassLoader(), Thread.currentThread().getContextClassLoader()}) {
            try {
                return candidate.loadClass(name); // want context-loader-cycle
            } catch (ClassNotFoundException next) {
            }
        }
        throw new ClassNotFoundException(name);
    }
}

class FromList extends ClassLoader {
    protected Class<?> findClass(String name) throws ClassNotFoundException {
        List<ClassLoader> candidates = new ArrayList<>();
        candidates.add(getSystemClassLoader());
        candidates.add(Thread.currentThread().getContextClassLoader());
        for (ClassLoader candidate : candidates) {
            try {
                return candidate.loadClass(name); // want context-loader-cycle
            } catch (ClassNotFoundException next) {
            }
        }
        throw new ClassNotFoundException(name);
    }
}

class SkipsItself extends ClassLoader {
    protected Class<?> findClass(String name) throws ClassNotFoundException {
        for (ClassLoader candidate : Arrays.asList(getSystemClassLoader(), Thread.currentThread().getContextClassLoader())) {
            try {
                if (candidate != this) return candidate.loadClass(name);
            } catch (ClassNotFoundException next) {
            }
        }
        throw new ClassNotFoundException(name);
    }
}

class LeavesItselfOut extends ClassLoader {
    protected Class<?> findClass(String name) throws ClassNotFoundException {
        List<ClassLoader> candidates = new ArrayList<>();
        ClassLoader context = Thread.currentThread().getContextClassLoader();
        if (context != this) candidates.add(context);
        for (ClassLoader candidate : candidates) return candidate.loadClass(name);
        throw new ClassNotFoundException(name);
    }
}

class TakesItselfOut extends ClassLoader {
    protected Class<?> findClass(String name) throws ClassNotFoundException {
        List<ClassLoader> candidates = new ArrayList<>();
        candidates.add(Thread.currentThread().getContextClassLoader());
        candidates.remove(this);
        for (ClassLoader candidate : candidates) return candidate.loadClass(name);
        throw new ClassNotFoundException(name);
    }
}

class AsksOnlyTheFirst extends ClassLoader {
    protected Class<?> findClass(String name) throws ClassNotFoundException {
        ClassLoader[] known = {getSystemClassLoader(), Thread.currentThread().getContextClassLoader()};
        return known[0].loadClass(name);
    }
}

class AsksHelper extends ClassLoader {
    private boolean isAtOrAbove(ClassLoader other) {
        for (; other != null; other = other.getParent()) if (other == this) return true;
        return false;
    }

    protected Class<?> findClass(String name) throws ClassNotFoundException {
        ClassLoader context = Thread.currentThread().getContextClassLoader();
        if (context == null || isAtOrAbove(context)) throw new ClassNotFoundException(name);
        return context.loadClass(name);
    }
}
