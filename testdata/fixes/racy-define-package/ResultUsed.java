import java.net.URL;
import java.net.URLClassLoader;

// The loser would have no package.
class ResultUsed extends URLClassLoader {
    static {
        registerAsParallelCapable();
    }

    ResultUsed(URL[] urls) {
        super(urls);
    }

    @Override
    protected Class<?> findClass(String name) throws ClassNotFoundException {
        Package made = definePackage("app", null, null, null, null, null, null, null);
        System.out.println(made);
        return super.findClass(name);
    }
}
