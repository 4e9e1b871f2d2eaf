/** Defining a class makes the JVM ask the same loader for java.lang.Object. */
class BrokenDelegation {
    public static void main(String[] args) throws Throwable {
        new MemoryLoader(Plugins.classes(Plugins.ITEM), Witness.HOST).loadClass(Plugins.ITEM);
    }
}
