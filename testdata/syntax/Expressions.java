package syntax;

import java.util.function.Function;
import java.util.function.Supplier;

/** Every kind of expression. */
class Expressions {
    static final String PREFIX = "a" + 1;
    static int counter;
    long wide = 1L << 40;
    private double[][] grid = new double[2][];

    static void use(Object... values) { }

    void arithmetic(int i, long l, float f, double d, byte b, char c, short s) {
        use(i + l, -f, d % 2, b << 2, l >>> i, ~s, c ^ 1, (int) d, (long) f, (byte) i, l < 1, f >= d, 1.5f, 2.5, 70000);
        i += 300;
        counter++;
        wide = wide-- * 2;
        grid[i][0] = grid[0][i] += 1;
        use(new int[i][2], new boolean[] {true}, grid.length, int.class, String[].class);
    }

    String strings(String name, int n, Object o) {
        char slash = '/';
        use(PREFIX + slash, new StringBuilder("x").append(name).append(n).toString());
        return "<" + name + n + o + '>';
    }

    Object objects(Object o, boolean flag) {
        Integer boxed = 1;
        use(boxed + 1, o instanceof String, (Comparable<?>) o, new StringBuilder(flag ? "yes" : "no"));
        return new Inner().reach();
    }

    void closures(String name) {
        Supplier<String> plain = () -> name.trim();
        Supplier<Supplier<Long>> nested = () -> () -> wide;
        Function<String, Integer> unbound = String::length;
        Supplier<Object> made = Object::new;
        class Local { String get() { return name; } }
        use(plain, nested, unbound, made, new Local(), new Object() { public String toString() { return name + wide; } });
    }

    private static String secret(String text) { return text; }

    class Inner {
        Object reach() {
            grid = null;
            return secret(Expressions.super.toString()) + grid;
        }
    }
}
