// Nothing but Filter's own initializer can reach the private subclass.
public abstract class Filter {
    public static final Filter ALL = new AcceptAll();

    public abstract boolean accepts(String line);

    private static final class AcceptAll extends Filter {
        @Override
        public boolean accepts(String line) {
            return true;
        }
    }
}
