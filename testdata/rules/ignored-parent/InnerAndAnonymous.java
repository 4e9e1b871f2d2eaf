// Captured loaders and outer instances are not parameters that the author wrote.

public class InnerAndAnonymous extends ClassLoader {
    private class Inner extends ClassLoader {
        private Inner() {
        }
    }

    ClassLoader make(ClassLoader parent) {
        return new ClassLoader(parent) {
            private final ClassLoader other = new Inner();
        };
    }
}
