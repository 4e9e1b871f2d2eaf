// Each class is a copy of one template, and refers to no other.
public class WrittenByHand extends ClassLoader {
    byte[] template;

    void fill(int count) {
        for (int n = 0; n < count; n++) {
            byte[] bytes = new byte[template.length];
            for (int i = 0; i < bytes.length; i++) {
                bytes[i] = template[i] == '#' ? (byte) ('A' + n) : template[i];
            }
            defineClass(null, bytes, 0, bytes.length);
        }
    }
}
