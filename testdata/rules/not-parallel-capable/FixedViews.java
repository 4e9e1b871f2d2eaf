// A view of loaders that were there before it is not asked back. One whose list can change may be.
import java.util.ArrayList;
import java.util.List;

public class FixedViews {
    public static class Copied extends ClassLoader { // want not-parallel-capable:note
        private List<ClassLoader> parts;

        public Copied(List<ClassLoader> parts) {
            this.parts = new ArrayList<>(parts);
        }

        @Override
        protected Class<?> findClass(String name) throws ClassNotFoundException {
            return parts.get(0).loadClass(name);
        }
    }

    public static class Shared extends ClassLoader { // want not-parallel-capable:warning
        private final List<ClassLoader> parts;

        public Shared(List<ClassLoader> parts) {
            this.parts = parts;
        }

        @Override
        protected Class<?> findClass(String name) throws ClassNotFoundException {
            return parts.get(0).loadClass(name);
        }
    }

    public static class Growing extends ClassLoader { // want not-parallel-capable:warning
        private final List<ClassLoader> parts;

        public Growing(List<ClassLoader> parts) {
            this.parts = new ArrayList<>(parts);
        }

        public void add(ClassLoader part) {
            parts.add(part);
        }

        @Override
        protected Class<?> findClass(String name) throws ClassNotFoundException {
            return parts.get(0).loadClass(name);
        }
    }
}
