// The field returned as it is, a constant, and a null check: none throws during construction.
import java.io.File;
import java.net.URL;
import java.net.URLClassLoader;

public class NamedLoaders {
    public static class Tenant extends URLClassLoader {
        private final String tenantId;

        public Tenant(String tenantId, URL[] urls) {
            super(urls);
            this.tenantId = tenantId;
        }

        public String getName() { return tenantId; }
    }

    public static class Shared extends URLClassLoader {
        public Shared(URL[] urls) { super(urls); }

        public String getName() { return "shared"; }
    }

    public static class Archive extends URLClassLoader {
        private final File file;

        public Archive(File file, URL[] urls) {
            super(urls);
            this.file = file;
        }

        public String getName() { return file == null ? "archive" : file.getName(); }
    }
}
