// The same code with that one fault mended.
// Written after the report at https://github.com/FabricMC/fabric-loader/issues/225
import java.net.URL;
import java.security.SecureClassLoader;
import java.util.Map;

public class BundleLoader extends SecureClassLoader {
    public record Unit(URL location, byte[] code) {
    }

    static {
        registerAsParallelCapable();
    }

    private final Origins origins = new Origins();
    private final Map<String, Unit> units;

    public BundleLoader(ClassLoader parent, Map<String, Unit> units) {
        super(parent);
        this.units = Map.copyOf(units);
    }

    @Override
    protected Class<?> findClass(String name) throws ClassNotFoundException {
        Unit unit = units.get(name);
        if (unit == null) {
            throw new ClassNotFoundException(name);
        }
        return defineClass(name, unit.code(), 0, unit.code().length, origins.of(unit.location()));
    }
}
