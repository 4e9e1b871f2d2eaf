// The JVM calls loadClass(String) and a child calls loadClass(String, boolean). Neither may lead to a class.
class OtherOverload extends ClassLoader {
    OtherOverload() {
        super(null); // want null-parent
    }

    Class<?> loadClass(String name, byte[] code) throws ClassNotFoundException {
        throw new ClassNotFoundException(name);
    }

    protected Class<?> findClass(String name) throws ClassNotFoundException {
        return defineClass(name, new byte[0], 0, 0);
    }
}

class ServesTheJvm extends ClassLoader {
    ServesTheJvm() {
        super(null); // want null-parent
    }

    public Class<?> loadClass(String name) throws ClassNotFoundException {
        return super.loadClass(name, false);
    }

    protected Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
        throw new ClassNotFoundException(name);
    }

    protected Class<?> findClass(String name) throws ClassNotFoundException {
        return defineClass(name, new byte[0], 0, 0);
    }
}

class ServesChildren extends ClassLoader {
    ServesChildren() {
        super(null); // want null-parent
    }

    public Class<?> loadClass(String name) throws ClassNotFoundException {
        throw new ClassNotFoundException(name);
    }

    protected Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
        synchronized (getClassLoadingLock(name)) {
            Class<?> loaded = findLoadedClass(name);
            return loaded != null ? loaded : findClass(name);
        }
    }

    protected Class<?> findClass(String name) throws ClassNotFoundException {
        return defineClass(name, new byte[0], 0, 0);
    }
}

class RefusesByName extends ClassLoader {
    RefusesByName() {
        super(null);
    }

    public Class<?> loadClass(String name) throws ClassNotFoundException {
        throw new ClassNotFoundException(name);
    }
}

class ForwardsToRefusal extends ClassLoader {
    ForwardsToRefusal() {
        super(null);
    }

    public Class<?> loadClass(String name) throws ClassNotFoundException {
        return loadClass(name, false);
    }

    protected Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
        throw new ClassNotFoundException(name);
    }
}

class ForwardsThroughSuper extends ClassLoader {
    ForwardsThroughSuper() {
        super(null);
    }

    public Class<?> loadClass(String name) throws ClassNotFoundException {
        return super.loadClass(name);
    }

    protected Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
        throw new ClassNotFoundException(name);
    }
}
