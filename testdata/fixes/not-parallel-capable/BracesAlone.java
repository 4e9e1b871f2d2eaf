import java.net.URL;
import java.net.URLClassLoader;

// Braces get lines of their own.
class BracesAlone extends URLClassLoader
{
    BracesAlone(URL[] urls)
    {
        super(urls);
    }
}
