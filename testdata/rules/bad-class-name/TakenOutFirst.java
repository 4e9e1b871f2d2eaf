import java.util.Map;

class TakenOutFirst {
    static Map<String, Class<?>> shorthands;

    static Class<?> bySwitch(String name) throws ClassNotFoundException {
        switch (name) {
            case "byte[]": return byte[].class;
            default: return Class.forName(name);
        }
    }

    static Class<?> byTable(String name) throws ClassNotFoundException {
        Class<?> known = shorthands.get(name);
        return known != null ? known : Class.forName(name);
    }

    static Class<?> again(Class<?> type) throws ClassNotFoundException {
        String name = type.getCanonicalName();
        if (!type.getName().equals(name)) name = type.getName();
        return Class.forName(name);
    }

    static Class<?> throughCache(Map<String, Class<?>> cache, String name) throws ClassNotFoundException {
        Class<?> type = cache.get(name);
        if (type == null) {
            type = Class.forName(name);
            cache.put(name, type);
        }
        return type;
    }

    void use() throws ClassNotFoundException {
        throughCache(shorthands, "shop/Cart"); // want bad-class-name
        bySwitch("byte[]");
        byTable("byte[]");
    }
}
