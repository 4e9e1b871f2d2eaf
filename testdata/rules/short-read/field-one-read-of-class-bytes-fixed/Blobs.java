// The code of field-one-read-of-class-bytes, with its one fault mended.
// Written after the report at https://github.com/soot-oss/soot/pull/58
import java.io.IOException;
import java.io.InputStream;

final class Blobs {
    static byte[] drain(InputStream in) throws IOException {
        byte[] all = in.readAllBytes();
        return all;
    }
}
