import java.util.concurrent.Callable;

class MeantToFail {
    static void fail(String why) { throw new AssertionError(why); }

    static void assertThrows(Class<?> expected, Callable<?> code) { }

    void withHandler(ClassLoader loader) {
        try {
            loader.loadClass("missing.class");
            fail("it was found");
        } catch (ClassNotFoundException expected) {
        }
    }

    void withAssertion(ClassLoader loader) {
        assertThrows(ClassNotFoundException.class, () -> loader.loadClass("shop/Cart"));
    }

    void meantToWork(ClassLoader loader) {
        try {
            if (loader.loadClass("shop/Cart").isInterface()) fail("it is no class"); // want bad-class-name
        } catch (ClassNotFoundException e) {
            fail("it was not found");
        }
    }
}
