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

    void use() throws ClassNotFoundException {
        bySwitch("byte[]");
        byTable("byte[]");
    }
}
