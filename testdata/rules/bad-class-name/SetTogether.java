// A name that is set together with a flag reaches only the code that the flag lets it.
public class SetTogether {
    Object resolve(String given, boolean packed) throws Exception {
        String location = given;
        boolean isFile = false;
        if (packed) {
            location = "bundles/" + given;
            isFile = true;
        }
        if (isFile) {
            return Class.forName(location); // want bad-class-name
        }
        return Class.forName(location);
    }
}
