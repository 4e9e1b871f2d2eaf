// Restored on success and on IOException, but not on an unchecked exception.
package com.example.export;

import java.io.IOException;

public class ExportService {
    public interface Exporter {
        void export() throws IOException;
    }

    public boolean export(ClassLoader formatLoader, Exporter exporter) {
        Thread thread = Thread.currentThread();
        ClassLoader previous = thread.getContextClassLoader();
        thread.setContextClassLoader(formatLoader); // want context-loader-leak:warning
        try {
            exporter.export();
        } catch (IOException e) {
            thread.setContextClassLoader(previous);
            return false;
        }
        thread.setContextClassLoader(previous);
        return true;
    }
}
