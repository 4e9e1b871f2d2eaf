// A field is reached through a helper or a getter; or it is captured, guarded or only joined to a string.
import java.io.File;

public class Forms {
    static class ThroughHelper extends ClassLoader {
        private final File file = new File("a");

        public String getName() {
            return "plugin " + describe(); // want uninitialized-name
        }

        private String describe() {
            return file.getPath();
        }
    }

    static class ThroughGetter extends ClassLoader {
        private File file;

        File file() {
            return file;
        }

        public String getName() {
            return file().getPath(); // want uninitialized-name
        }
    }

    static class Lazy extends ClassLoader {
        private final File file = new File("a");
        private String name;

        public String getName() {
            if (name == null) {
                name = file.getPath(); // want uninitialized-name
            }
            return name;
        }
    }

    static class Flagged extends ClassLoader {
        private boolean ready;
        private File file;

        public String getName() {
            return ready ? file.getPath() : "plugin " + file;
        }
    }

    static ClassLoader captured(File file) {
        return new ClassLoader() {
            public String getName() {
                return file.getPath();
            }
        };
    }
}
