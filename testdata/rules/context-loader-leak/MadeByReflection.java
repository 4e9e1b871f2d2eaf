// What newInstance gives is never null, so the restore runs whenever the loader was set.
public class MadeByReflection {
    public void scan(Class<?> kind, Runnable job) throws Exception {
        ClassLoader old = Thread.currentThread().getContextClassLoader();
        Object made = null;
        try {
            if (kind != null) {
                made = kind.getConstructor().newInstance();
                Thread.currentThread().setContextClassLoader((ClassLoader) made);
            }
            job.run();
        } finally {
            if (made != null) {
                Thread.currentThread().setContextClassLoader(old);
            }
        }
    }
}
