import java.io.ByteArrayInputStream;
import java.io.FileNotFoundException;
import java.io.IOException;
import java.io.InputStream;
import java.lang.reflect.Constructor;
import java.net.URL;
import java.net.URLClassLoader;
import java.net.URLConnection;
import java.net.URLStreamHandler;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.jar.Attributes;
import java.util.jar.Manifest;
import java.util.stream.Stream;

/**
 * A new instance of a loader, among collaborators that record what it asks of them. The end of a class's name says
 * who has it: Own for the loader, Host for the parent, Peer for the peer, Both for loader and parent.
 * The file of a DamagedOwn opens, but cannot be read.
 */
final class Rig {
    enum Event { READ, PARENT, PEER }

    final ClassLoader loader;
    boolean hasBytes;
    volatile boolean heldMonitor;
    Runnable onRead = () -> {};
    Runnable onManifest = () -> {};

    private final Map<String, List<Event>> events = new ConcurrentHashMap<>();
    private final Spy parent = new Spy(Event.PARENT, "Host", "Both");
    private final Spy peer = new Spy(Event.PEER, "Peer");

    Rig(Class<?> type, boolean enabled) throws Exception {
        Constructor<?> constructor = type.getConstructors()[0];
        List<Object> arguments = new ArrayList<>();
        for (var parameter : constructor.getParameters()) {
            arguments.add(switch (parameter.getName()) {
                case "root" -> root();
                case "archive" -> new URLClassLoader(new URL[] {root()}, null) {
                    @Override
                    public URL getResource(String name) {
                        return findResource(name);
                    }
                };
                case "manifest" -> new Manifest() {
                    @Override
                    public Attributes getMainAttributes() {
                        onManifest.run();
                        return super.getMainAttributes();
                    }
                };
                case "enabled" -> enabled;
                case "parent" -> parent;
                case "peer" -> peer;
                default -> throw new IllegalArgumentException(parameter.toString());
            });
        }
        loader = (ClassLoader) constructor.newInstance(arguments.toArray());
    }

    /** Returns each kind of request that was made for a name, in the order that they first came. */
    List<Event> events(String name) {
        return events.getOrDefault(name, List.of());
    }

    /** Asks a loader for a class, and says who defined it. It returns null for any kind of failure. */
    String definer(ClassLoader asked, String name) {
        try {
            ClassLoader definer = asked.loadClass(name).getClassLoader();
            return definer == loader ? "loader" : definer == parent ? "parent" : definer == peer ? "peer" : "JDK";
        } catch (ClassNotFoundException | RuntimeException | LinkageError e) {
            return null;
        }
    }

    private void record(String name, Event event) {
        heldMonitor |= Thread.holdsLock(loader);
        events.merge(name, List.of(event), (old, last) -> Stream.concat(old.stream(), last.stream()).distinct().toList());
    }

    private URL root() throws IOException {
        hasBytes = true;
        return new URL(null, "rig:/", new URLStreamHandler() {
            @Override
            protected URLConnection openConnection(URL url) throws IOException {
                String name = url.getPath().substring(1).replace('/', '.').replaceFirst("[.]class$", "");
                record(name, Event.READ);
                if (!name.endsWith("Own") && !name.endsWith("Both")) {
                    throw new FileNotFoundException(name);
                }
                onRead.run();
                return new URLConnection(url) {
                    @Override
                    public void connect() {}

                    @Override
                    public InputStream getInputStream() {
                        if (name.endsWith("DamagedOwn")) {
                            return new InputStream() {
                                @Override
                                public int read() throws IOException {
                                    throw new IOException(name);
                                }
                            };
                        }
                        return new ByteArrayInputStream(ClassFiles.empty(name, "java.lang.Object"));
                    }
                };
            }
        });
    }

    private final class Spy extends ClassLoader {
        static { registerAsParallelCapable(); }

        private final Event event;
        private final List<String> endings;

        Spy(Event event, String... endings) {
            super(null);
            this.event = event;
            this.endings = List.of(endings);
        }

        @Override
        protected Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
            record(name, event);
            return super.loadClass(name, resolve);
        }

        @Override
        protected Class<?> findClass(String name) throws ClassNotFoundException {
            if (endings.stream().noneMatch(name::endsWith)) {
                throw new ClassNotFoundException(name);
            }
            byte[] bytes = ClassFiles.empty(name, "java.lang.Object");
            return defineClass(name, bytes, 0, bytes.length);
        }
    }
}
