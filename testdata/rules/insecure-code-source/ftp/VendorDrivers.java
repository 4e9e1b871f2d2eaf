// Code would be fetched over FTP.
import java.net.MalformedURLException;
import java.net.URL;
import java.net.URLClassLoader;

public class VendorDrivers {
    public ClassLoader open(ClassLoader parent) throws MalformedURLException {
        return new URLClassLoader(new URL[] {new URL("ftp://files.example.com/pub/driver.jar")}, parent); // want insecure-code-source:warning
    }
}
