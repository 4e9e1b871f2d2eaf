import java.io.ByteArrayOutputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.stream.Stream;

/** Class files made without a compiler. */
final class ClassFiles {
    /** Returns the file of a class with no members, whose constant pool also holds some strings. */
    static byte[] empty(String name, String superclass, String... strings) {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (DataOutputStream out = new DataOutputStream(bytes)) {
            out.writeInt(0xCAFEBABE);
            out.writeInt(52);
            out.writeShort(5 + strings.length);
            out.write(new byte[] {7, 0, 3, 7, 0, 4}); // two classes, named by the next two constants
            for (String text : Stream.concat(Stream.of(name, superclass), Stream.of(strings)).toList()) {
                out.writeByte(1);
                out.writeUTF(text.replace('.', '/'));
            }
            out.write(new byte[] {0, 0x21, 0, 1, 0, 2}); // public; this class; its superclass
            out.write(new byte[8]); // no interfaces, fields, methods or attributes
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return bytes.toByteArray();
    }
}
