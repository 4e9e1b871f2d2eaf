import java.nio.file.Path;
import java.util.Arrays;
import java.util.Map;
import java.util.Random;
import java.util.zip.ZipFile;

/** A class is large even when compressed. */
class ShortRead {
    public static void main(String[] args) throws Throwable {
        Random random = new Random(1);
        String[] noise = new String[3];
        Arrays.setAll(noise, i -> new String(random.ints(60_000, 'A', 'z').toArray(), 0, 60_000));
        byte[] large = ClassFiles.empty("shop.Large", "java.lang.Object", noise);
        Path jar = Plugins.zip(Map.of("shop/Large.class", large));
        new ArchiveLoader(new ZipFile(jar.toFile()), Witness.HOST).loadClass("shop.Large");
    }
}
