import java.io.IOException;
import java.net.JarURLConnection;
import java.net.URLConnection;
import java.util.jar.JarFile;

class OwnedByFlag {
    int claimsBoth(URLConnection connection, String file) throws IOException {
        JarFile jar;
        boolean owned;
        if (connection instanceof JarURLConnection) {
            jar = ((JarURLConnection) connection).getJarFile(); // want closes-cached-jar
            owned = true;
        } else {
            jar = new JarFile(file);
            owned = true;
        }
        int size = jar.size();
        if (owned) jar.close();
        return size;
    }

    int claimsItsOwn(URLConnection connection, String file) throws IOException {
        JarFile jar;
        boolean owned;
        if (connection instanceof JarURLConnection) {
            jar = ((JarURLConnection) connection).getJarFile();
            owned = false;
        } else {
            jar = new JarFile(file);
            owned = true;
        }
        int size = jar.size();
        if (owned) jar.close();
        return size;
    }
}
