// getPath() of a resource URL is opened as a file stream.
package com.example.config;

import java.io.FileInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.net.URL;
import java.util.Properties;

public class Defaults {
    public static Properties read() throws IOException {
        URL url = Defaults.class.getClassLoader().getResource("conf/app.properties");
        Properties defaults = new Properties();
        try (InputStream in = new FileInputStream(url.getPath())) { // want resource-as-file:warning
            defaults.load(in);
        }
        return defaults;
    }
}
