/** The loader is asked for any class at all. */
class RecursiveLoad {
    public static void main(String[] args) throws Throwable {
        new TracingLoader(Witness.HOST).loadClass(Plugins.API);
    }
}
