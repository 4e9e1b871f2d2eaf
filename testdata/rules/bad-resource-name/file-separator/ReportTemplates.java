// File.separator is a backslash on Windows only, hence a warning.
import java.io.File;
import java.io.InputStream;

public class ReportTemplates {
    public InputStream open(String template) {
        ClassLoader loader = ReportTemplates.class.getClassLoader();
        return loader.getResourceAsStream("templates" + File.separator + template); // want bad-resource-name:warning
    }
}
