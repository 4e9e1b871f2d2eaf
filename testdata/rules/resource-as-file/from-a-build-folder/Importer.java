package org.shop;

import java.io.File;
import java.io.FileInputStream;
import java.io.IOException;
import java.io.InputStream;

public class Importer {
    public static void main(String[] args) {
        System.out.println(new File(Importer.class.getResource("/prices.csv").getFile()).length()); // want resource-as-file:warning
    }

    File themes() {
        return new File(Importer.class.getResource("/themes").getFile()); // want resource-as-file:warning
    }

    public InputStream open(String name) throws IOException {
        InputStream in = Importer.class.getResourceAsStream(name);
        if (in == null) {
            in = new FileInputStream(Importer.class.getResource(name).getFile()); // want resource-as-file:note
        }
        return in;
    }

    public static InputStream beside(Class<?> owner, String name) throws IOException {
        return new FileInputStream(owner.getResource(name).getFile()); // want resource-as-file:note
    }

    java.util.zip.ZipFile manual() throws IOException {
        return new java.util.zip.ZipFile(Importer.class.getResource("/manual.zip").getPath()); // want resource-as-file:note
    }

    String script() {
        return new File(Importer.class.getResource("/import.sh").getPath()).getAbsolutePath(); // want resource-as-file:note
    }

    File settings() {
        return new File(Importer.class.getResource("/import.properties").getPath()); // want resource-as-file:note
    }

    long settingsAge() {
        return settings().lastModified();
    }
}
