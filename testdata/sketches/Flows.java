// Each method gives a constant to sink by a way that a sketch could miss.
import java.security.AccessController;
import java.security.PrivilegedAction;
import java.util.List;
import java.util.Objects;

class Flows<T> {
    static final String FOLDED = "fol" + "ded";
    static final String COMPUTED = Other.computed();
    private final String given;
    private String assignedOnce;
    String shadowed = "the field";

    static void sink(Object value) {}

    Flows(String given) { this.given = given; }
    Flows() { this("by this"); }
    static Flows<String> diamond() { return new Flows<>("by diamond"); }
    static Flows<String> explicit() { return new Flows<String>("by type arguments"); }

    void constants() { sink(FOLDED); }
    void staticField() { sink(COMPUTED); }
    void otherConstant() { sink(Other.NAME); }
    void finalField() { sink(this.given); }
    void assign() { assignedOnce = "assigned"; }
    void assignedField() { sink(assignedOnce); }
    void ternary(int a, int b) { sink(a < b ? "less" : a == b ? "equal" : "greater"); }
    void appended(String name) { name += "appended"; sink(name); }
    void secondDeclarator() { String first = "first", second = "second"; sink(second); }
    void declaredLater() { String first, shadowed; shadowed = "declared second"; sink(shadowed); }
    void afterItsScope() { { String shadowed = "local"; } sink(shadowed); }
    void inALoopHeader() { for (String name = "looped"; name != null; name = null) sink(name); }
    void inferred() { var name = "inferred"; sink(name); }
    void cast(Object other) { Object name = "cast"; sink((String) name); }
    void pattern() { Object name = "matched"; if (name instanceof String shadowed) sink(shadowed); }
    void switched(int n) { sink(switch (n) { case 1 -> "one"; default -> { yield "many"; } }); }
    void assignedInPlace() { String name; sink(name = "in place"); }
    void inAHandler() { String name = null; try { assign(); } catch (RuntimeException e) { name = "caught"; } sink(name); }
    void built(boolean more) { StringBuilder text = new StringBuilder("built"); text.append("more"); sink(text.toString()); }
    void chained(int n) { sink(new StringBuffer().append("chained").append(n).toString()); }
    void formatted(String name) { sink(String.format("formatted %s %s", name, "operand")); }
    void joined() { sink(String.join("between", "left", "right")); }
    void kept() { sink(Objects.requireNonNull(" trimmed ").trim().concat("joined").replace('x', 'y')); }
    void captured() { String name = "captured"; new Runnable() { public void run() { sink(name); } }; }
    void inALambda() { String name = "closed over"; Runnable later = () -> sink(name); }
    void privileged() { sink(AccessController.doPrivileged((PrivilegedAction<String>) () -> "privileged")); }
    void returned() { sink(Other.wrap("wrapped")); }
    void madeHere() { Other other = new Other("constructed"); sink(other.name()); }
    void ofAnEnum() { sink(Kind.ONE.label); }
    void ofARecord() { sink(new Pair("component").left()); }
    void classLiteral() { Class<?> type = java.util.Map.Entry.class; sink(type); }

    private void relay(int count, String name) { sink(name); }
    private <U> void generic(U value) { sink(value); }
    private void spread(String first, String... rest) { sink(first); }

    void callers() {
        relay(List.<Integer>of(1, 2).size(), "relayed");
        this.<String>generic("generic");
        spread("spread", "a", "b");
    }

    class Inner {
        void throughAnAccessor() { relay(0, "from inside"); sink(assignedOnce); }
    }

    enum Kind {
        ONE("labelled");
        final String label;
        Kind(String label) { this.label = label; }
    }

    record Pair(String left) {}
}

final class Other {
    static final String NAME = "elsewhere";
    private final String name;

    Other(String name) { this.name = name; }
    String name() { return name; }
    static String computed() { return "computed"; }
    static String wrap(String name) { return "before" + name; }
}
