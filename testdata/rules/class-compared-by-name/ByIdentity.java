// The classes themselves are compared, and the name is only shown.
public class ByIdentity {
    String describe(Object left, Object right) {
        return left.getClass() == right.getClass() ? "both " + left.getClass().getName() : "different";
    }
}
