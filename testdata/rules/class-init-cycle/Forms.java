// The subclass is reached through a helper; or only later, or never first.
import java.util.function.Supplier;

public class Forms {
    static class Codec {
        static final Codec DEFAULT = make();
        static final Supplier<Codec> LATER = () -> new Other();
        static final Codec ANONYMOUS = new Codec() { };

        private static Codec make() {
            return new Plain(); // want class-init-cycle
        }
    }

    static class Plain extends Codec {
    }

    static class Other extends Codec {
    }

    interface Marker {
        Marker NONE = new NoMarker();
    }

    static class NoMarker implements Marker {
    }
}
