// Paths.get on a jar: URI throws FileSystemNotFoundException.
package com.example.mail;

import java.io.IOException;
import java.net.URISyntaxException;
import java.net.URL;
import java.nio.file.Files;
import java.nio.file.Paths;

public class Greeting {
    public byte[] body() throws IOException, URISyntaxException {
        URL url = Greeting.class.getResource("/templates/welcome.txt");
        return Files.readAllBytes(Paths.get(url.toURI())); // want resource-as-file:warning
    }
}
