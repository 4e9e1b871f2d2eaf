// The null of a missed lookup fails inside the JDK. A BufferedInputStream makes an IOException of it, which is handled.
import java.io.BufferedInputStream;
import java.io.DataInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.jar.JarFile;

public class NullPassedOn {
    static class FromJar extends ClassLoader {
        JarFile jar;

        @Override
        protected Class<?> findClass(String name) throws ClassNotFoundException {
            try (InputStream in = jar.getInputStream(jar.getEntry(name + ".class"))) { // want unchecked-miss
                byte[] code = in.readAllBytes();
                return defineClass(name, code, 0, code.length);
            } catch (IOException e) {
                throw new ClassNotFoundException(name, e);
            }
        }
    }

    static class FromData extends ClassLoader {
        @Override
        protected Class<?> findClass(String name) throws ClassNotFoundException {
            try (DataInputStream in = new DataInputStream(getResourceAsStream(name + ".class"))) {
                byte[] code = in.readAllBytes(); // want unchecked-miss
                return defineClass(name, code, 0, code.length);
            } catch (IOException e) {
                throw new ClassNotFoundException(name, e);
            }
        }
    }

    static class Buffered extends ClassLoader {
        @Override
        protected Class<?> findClass(String name) throws ClassNotFoundException {
            try (DataInputStream in = new DataInputStream(new BufferedInputStream(getResourceAsStream(name + ".class")))) {
                byte[] code = in.readAllBytes();
                return defineClass(name, code, 0, code.length);
            } catch (IOException e) {
                throw new ClassNotFoundException(name, e);
            }
        }
    }
}
