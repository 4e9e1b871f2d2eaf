// Only its own file could make a private loader a parent.

public class PrivateLoader {
    private static class Hiding extends ClassLoader {
        @Override
        public Class<?> loadClass(String name) throws ClassNotFoundException { // want one-arg-loadclass:note
            if (name.startsWith("app.")) {
                throw new ClassNotFoundException(name);
            }
            return super.loadClass(name);
        }
    }
}
