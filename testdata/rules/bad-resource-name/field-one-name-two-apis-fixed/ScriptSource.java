// The code of field-one-name-two-apis, with its one fault mended.
// Written after the report at https://github.com/h2database/h2database/pull/698
import java.io.FileNotFoundException;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;

public class ScriptSource {
    private static final String BUNDLED = "bundled:";

    public InputStream open(String location) throws IOException {
        if (!location.startsWith(BUNDLED)) {
            return Files.newInputStream(Path.of(location));
        }
        String key = location.substring(BUNDLED.length());
        if (!key.startsWith("/")) {
            key = "/" + key;
        }
        InputStream in = ScriptSource.class.getResourceAsStream(key);
        ClassLoader caller = Thread.currentThread().getContextClassLoader();
        if (in == null && caller != null) {
            in = caller.getResourceAsStream(key.substring(1));
        }
        if (in == null) {
            throw new FileNotFoundException(location);
        }
        return in;
    }
}
