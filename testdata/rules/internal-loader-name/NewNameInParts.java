class NewNameInParts {
    static final String BUILT_IN = "jdk.internal.loader.ClassLoaders";

    Class<?> applicationLoader() throws ClassNotFoundException {
        try {
            return Class.forName(BUILT_IN + "$AppClassLoader");
        } catch (ClassNotFoundException e) {
            return Class.forName("sun.misc.Launcher$AppClassLoader");
        }
    }
}
