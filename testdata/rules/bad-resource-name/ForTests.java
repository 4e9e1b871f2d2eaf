// A helper for tests looks for their classes, which are in folders, and a mock is asked for nothing.
package shop.testing;

import java.io.File;
import java.net.URL;

public abstract class ForTests {
    abstract void when(Object call);

    void stub(ClassLoader mock) {
        when(mock.getResource("static\\..\\secret"));
    }

    static URL classFile(Class<?> test) {
        return test.getResource("/" + test.getName().replace('.', File.separatorChar) + ".class");
    }
}
