// String's loader is the bootstrap loader, which is null.
import java.io.ByteArrayInputStream;
import java.io.InputStream;

public class Banner {
    public static InputStream open() {
        InputStream text = String.class.getClassLoader().getResourceAsStream("templates/welcome.txt"); // want bootstrap-null:error
        return text != null ? text : new ByteArrayInputStream(new byte[0]);
    }
}
