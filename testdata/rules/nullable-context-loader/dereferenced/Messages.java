// The context loader may be null.
import java.io.InputStream;

public class Messages {
    public static InputStream open(String language) {
        String bundle = "i18n/" + language + ".txt";
        return Thread.currentThread().getContextClassLoader().getResourceAsStream(bundle); // want nullable-context-loader:note
    }
}
