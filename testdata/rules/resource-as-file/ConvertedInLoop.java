// A file that is converted round a loop leads back to itself.
import java.io.File;
import java.io.FileInputStream;
import java.io.IOException;

public class ConvertedInLoop {
    File absolute(int rounds) {
        File file = new File(ConvertedInLoop.class.getResource("a.txt").getFile()); // want resource-as-file:warning
        while (rounds-- > 0) {
            file = file.getAbsoluteFile();
        }
        return file;
    }

    File named(String name, int rounds) {
        File file = new File(ConvertedInLoop.class.getResource(name).getFile()); // want resource-as-file:note
        while (rounds-- > 0) {
            file = file.toPath().toFile();
        }
        return file;
    }

    Object profile() throws IOException {
        String path = ConvertedInLoop.class.getResource("/profile.xml").getPath();
        return path.endsWith("profile.xml") ? new FileInputStream(path) : null; // want resource-as-file:warning
    }
}
