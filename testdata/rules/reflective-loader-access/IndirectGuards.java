import java.lang.reflect.Field;

class IndirectGuards {
    static final boolean HAS_MODULES;
    static final int FORMAT;

    static {
        boolean found;
        try {
            Class.class.getMethod("getModule");
            found = true;
        } catch (NoSuchMethodException e) {
            found = false;
        }
        HAS_MODULES = found;

        int format = 51;
        try {
            Class.forName("java.util.Optional");
            format = 52;
            Class.forName("java.lang.Module");
            format = 53;
        } catch (ClassNotFoundException e) {
        }
        FORMAT = format;
    }

    void byProbe() throws Exception {
        Field parent = ClassLoader.class.getDeclaredField("parent");
        if (!HAS_MODULES) parent.setAccessible(true);
    }

    void byProbes() throws Exception {
        Field parent = ClassLoader.class.getDeclaredField("parent");
        if (FORMAT < 53) parent.setAccessible(true);
    }

    static Field find(Class<?> owner, String name, boolean open) throws Exception {
        Field field = owner.getDeclaredField(name);
        if (open) field.setAccessible(true);
        return field;
    }

    Field onlyLooked() throws Exception { return find(ClassLoader.class, "parent", false); }

    Field opened() throws Exception { return find(ClassLoader.class, "classes", true); } // want reflective-loader-access

    void ifOpen() throws Exception {
        Field parent = ClassLoader.class.getDeclaredField("parent");
        if (ClassLoader.class.getModule().isOpen("java.lang", getClass().getModule())) parent.setAccessible(true);
    }
}
