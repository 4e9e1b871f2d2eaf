// A thread-local flag ends the cycle on the second entry.
package com.northwind.engine;

public class ContextBridgeLoader extends ClassLoader {
    private final ThreadLocal<Boolean> busy = ThreadLocal.withInitial(() -> false);

    public ContextBridgeLoader(ClassLoader parent) {
        super(parent);
    }

    @Override
    protected Class<?> findClass(String name) throws ClassNotFoundException {
        if (busy.get()) {
            throw new ClassNotFoundException(name);
        }
        busy.set(true);
        try {
            return Class.forName(name, false, Thread.currentThread().getContextClassLoader());
        } finally {
            busy.remove();
        }
    }
}
