// ClassLoader resource names take no leading slash; the stream is always null.
package com.example.config;

import java.io.IOException;
import java.io.InputStream;
import java.util.Properties;

public class AppSettings {
    public static Properties load() throws IOException {
        Properties settings = new Properties();
        try (InputStream in = AppSettings.class.getClassLoader().getResourceAsStream("/conf/app.properties")) { // want bad-resource-name:error
            settings.load(in);
        }
        return settings;
    }
}
