// A copy loop, an offset loop and readFully all get every byte.
package com.example.plugins;

import java.io.ByteArrayOutputStream;
import java.io.DataInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.net.URL;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;

public class StreamDefiner extends ClassLoader {
    public Class<?> fromUrl(String name, URL url) throws IOException {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        try (InputStream in = url.openStream()) {
            byte[] chunk = new byte[4096];
            for (int n; (n = in.read(chunk)) != -1; ) out.write(chunk, 0, n);
        }
        return defineClass(name, out.toByteArray(), 0, out.size());
    }

    public Class<?> fromEntry(String name, ZipFile zip, ZipEntry entry) throws IOException {
        byte[] code = new byte[(int) entry.getSize()];
        try (InputStream in = zip.getInputStream(entry)) {
            for (int done = 0; done < code.length; ) {
                int n = in.read(code, done, code.length - done);
                if (n < 0) throw new IOException("truncated: " + name);
                done += n;
            }
        }
        return defineClass(name, code, 0, code.length);
    }

    public Class<?> fromFrame(String name, DataInputStream frames) throws IOException {
        byte[] code = new byte[frames.readInt()];
        frames.readFully(code);
        return defineClass(name, code, 0, code.length);
    }
}
