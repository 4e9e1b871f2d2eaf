// A helper fills the class-file buffer with a single read call, which returns early on a compressed archive entry and
// leaves the rest zero.
// Written after the report at https://github.com/soot-oss/soot/pull/58
import java.io.IOException;
import java.io.InputStream;

final class Blobs {
    static byte[] drain(InputStream in) throws IOException {
        byte[] all = new byte[in.available()]; // want short-read:warning
        in.read(all);
        return all;
    }
}
