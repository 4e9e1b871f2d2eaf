import java.nio.file.Path;
import java.util.Map;

/** A jar holds two versions of a class, told apart by their superclasses. */
class UnversionedJar {
    public static void main(String[] args) throws Throwable {
        Path jar = Plugins.zip(Map.of(
                "META-INF/MANIFEST.MF", "Manifest-Version: 1.0\nMulti-Release: true\n".getBytes(),
                "shop/Clock.class", ClassFiles.empty("shop.Clock", "java.lang.Object"),
                "META-INF/versions/11/shop/Clock.class", ClassFiles.empty("shop.Clock", "java.lang.Number")));
        Class<?> clock = new JarLoader(jar.toFile(), Witness.HOST).loadClass("shop.Clock");
        Witness.expect(clock.getSuperclass() == Number.class, "the loader defines the base class");
    }
}
