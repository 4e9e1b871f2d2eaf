// The lambda is kept, and may be run before the first instance.

public class StoredLambda extends ClassLoader { // want parallel=unknown
    private static final Runnable SETUP = () -> registerAsParallelCapable();
}
