/** What every witness shares. A witness fails by throwing, and succeeds by returning from main. */
final class Witness {
    /** The loader of the host: the witness, the example and the package shop.api. */
    static final ClassLoader HOST = Witness.class.getClassLoader();

    /** The address of the witness's own server, which stands in for the host name in an example. */
    static String server;

    /** Fails with words that the rule's page must hold, for a fault that throws no exception. */
    static void expect(boolean right, String otherwise) {
        if (!right) {
            throw new AssertionError(otherwise);
        }
    }

    /** Reports whether a loader gives a class, and lets out any exception but the one that means a miss. */
    static boolean finds(ClassLoader loader, String name) {
        try {
            return loader.loadClass(name).getName().equals(name);
        } catch (ClassNotFoundException e) {
            return false;
        }
    }

    static Object instance(ClassLoader loader, String name) throws ReflectiveOperationException {
        return loader.loadClass(name).getConstructor().newInstance();
    }
}
