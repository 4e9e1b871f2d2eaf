// A lookup strategy of the loader forwards to the context class loader, which recurses without end once that is the
// loader itself.
// Written after the report at https://github.com/kamranzafar/JCL/issues/16
import java.io.InputStream;
import java.util.List;

public class ChainLoader extends ClassLoader {
    private interface Step {
        InputStream open(String name);
    }

    private final List<Step> steps = List.of(new Inherited(), new FromThread());

    public ChainLoader(ClassLoader parent) {
        super(parent);
    }

    @Override
    public InputStream getResourceAsStream(String name) {
        for (Step step : steps) {
            InputStream in = step.open(name);
            if (in != null) {
                return in;
            }
        }
        return null;
    }

    private final class Inherited implements Step {
        @Override
        public InputStream open(String name) {
            return ChainLoader.super.getResourceAsStream(name);
        }
    }

    private final class FromThread implements Step {
        @Override
        public InputStream open(String name) {
            ClassLoader context = Thread.currentThread().getContextClassLoader();
            if (context == null) {
                return null;
            }
            return context.getResourceAsStream(name); // want context-loader-cycle:warning
        }
    }
}
