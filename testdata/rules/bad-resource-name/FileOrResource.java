import java.io.File;

class FileOrResource {
    static Object locate(String place) {
        return new File(place).isAbsolute() ? new File(place) : FileOrResource.class.getClassLoader().getResource(place);
    }

    Object settings() { return locate("/etc/shop.conf"); }
}
