/** The thread has no context loader. */
class NullableContextLoader {
    public static void main(String[] args) throws Throwable {
        Thread.currentThread().setContextClassLoader(null);
        Settings.defaults().openStream().close();
    }
}
