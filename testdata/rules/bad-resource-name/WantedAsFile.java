// A resource that is used as a file is in a folder, where the platform's separator works.
import java.io.File;

public class WantedAsFile {
    File script(String name) {
        return new File(WantedAsFile.class.getClassLoader().getResource("scripts" + File.separator + name).getFile());
    }
}
