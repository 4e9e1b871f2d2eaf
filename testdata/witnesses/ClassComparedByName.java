import java.net.URLClassLoader;
import java.nio.file.Path;
import java.util.Map;

/** Another loader defines a class of the same name. */
class ClassComparedByName {
    public static void main(String[] args) throws Throwable {
        Path jar = Plugins.zip(Map.of("Token.class", ClassFiles.empty("Token", "java.lang.Object")));
        Class<?> namesake = new URLClassLoader(Plugins.urls(jar), null).loadClass("Token");
        Witness.expect(Token.isToken(Token.class), "the class itself fails the test");
        Witness.expect(!Token.isToken(namesake), "from another loader passes the test");
    }
}
