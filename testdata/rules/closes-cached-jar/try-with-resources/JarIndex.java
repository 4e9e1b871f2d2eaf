// The JarFile comes from the shared cache; closing it breaks readers that hold it.
package com.example.scan;

import java.io.IOException;
import java.net.JarURLConnection;
import java.net.URL;
import java.util.jar.JarFile;

public class JarIndex {
    public int countEntries(URL packageUrl) throws IOException {
        JarURLConnection connection = (JarURLConnection) packageUrl.openConnection();
        try (JarFile jar = connection.getJarFile()) { // want closes-cached-jar:warning
            return jar.size();
        }
    }
}
