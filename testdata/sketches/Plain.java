// No constant reaches sink here, and a sketch can tell.
import java.util.List;
import java.util.Properties;

class Plain {
    private final String name;

    static void sink(Object value) {}

    Plain(String name) { this.name = name; }

    void parameter(String name) { sink(name); }
    private void relayed(String name) { sink(name); }
    void caller(Properties settings) { relayed(settings.getProperty("key")); }
    void field() { sink(name); }
    void local(Properties settings) { String name = settings.getProperty("key"); sink(name.trim()); }
    void element(String[] names) { sink(names[0]); }
    void loop(List<String> names) { for (String name : names) { sink(name); } }
    void cut(String name) { sink(name.substring(name.indexOf("/"))); }
    private String getter() { return name; }
    void returned() { sink(getter()); }
}
