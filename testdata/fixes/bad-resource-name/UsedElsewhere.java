import java.net.URL;

// The other use may need the slash.
class UsedElsewhere {
    URL find(ClassLoader loader, String name) {
        String path = "/a.txt";
        System.out.println(path);
        return loader.getResource(path);
    }
}
