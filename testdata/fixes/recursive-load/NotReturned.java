// The code goes on with the result.
class NotReturned extends ClassLoader {
    @Override
    protected Class<?> findClass(String name) throws ClassNotFoundException {
        Class<?> type = loadClass(name);
        resolveClass(type);
        return type;
    }
}
