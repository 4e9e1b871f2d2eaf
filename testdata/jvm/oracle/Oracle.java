import java.io.BufferedReader;
import java.io.InputStreamReader;
import java.lang.reflect.Field;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.Callable;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** For each package named on standard input, tries out its class Loader and prints a line of {@link Fact}s. */
final class Oracle {
    private static final String OBJECT = "java.lang.Object";
    /** A package for each that a generated loader may test for, and one that none does. */
    private static final List<String> PACKAGES = List.of("own.", "shared.", "secret.", "other.");

    private final Class<?> type;
    private final boolean enabled;
    private final Set<Fact> facts;

    private Oracle(Class<?> type, boolean enabled, Set<Fact> facts) {
        this.type = type;
        this.enabled = enabled;
        this.facts = facts;
    }

    public static void main(String[] args) throws Throwable {
        for (String name : new BufferedReader(new InputStreamReader(System.in)).lines().toList()) {
            Class<?> type = Class.forName(name + ".Loader", false, Oracle.class.getClassLoader());
            Set<Fact> facts = Registration.observe(type);
            new Oracle(type, true, facts).observe();
            if (List.of(type.getConstructors()[0].getParameterTypes()).contains(boolean.class)) {
                new Oracle(type, false, facts).observe();
            }
            System.out.println(facts.stream().map(Fact::name).collect(Collectors.joining(" ")));
        }
    }

    private void observe() throws Throwable {
        try {
            observeOrder();
            observeMisses();
            observeOtherCallers();
        } catch (StackOverflowError e) {
            facts.add(Fact.OVERFLOWS);
            return;
        }
        observeDamage();
        for (String prefix : PACKAGES) {
            Rig rig = rig();
            if (rig.definer(rig.loader, prefix + "Own") != null) {
                note(Fact.DEFINES_TWICE, definesTwice(() -> rig.loader.loadClass(prefix + "Own")));
                raceForClass(prefix + "Own");
                raceForPackage(prefix);
            }
        }
        raceForMap();
    }

    private Rig rig() throws Exception {
        return new Rig(type, enabled);
    }

    private void note(Fact fact, boolean seen) {
        if (seen) {
            facts.add(fact);
        }
    }

    private static List<String> names(String... endings) {
        Stream<String> names = PACKAGES.stream().flatMap(prefix -> Stream.of(endings).map(prefix::concat));
        return Stream.concat(Stream.of(OBJECT), names).toList();
    }

    private void observeOrder() throws Exception {
        Rig rig = rig();
        boolean always = true;
        for (String name : names("Both", "Own", "Host")) {
            boolean found = rig.definer(rig.loader, name) != null;
            List<Rig.Event> events = rig.events(name);
            int read = events.indexOf(Rig.Event.READ);
            note(Fact.READS, read >= 0);
            note(Fact.READS_FIRST, read >= 0 && !events.subList(0, read).contains(Rig.Event.PARENT));
            note(Fact.DELEGATES, name.endsWith("Host") && events.contains(Rig.Event.PARENT));
            note(found ? Fact.DELEGATES : Fact.LACKS_OBJECT, name.equals(OBJECT));
            always &= read == 0;
        }
        note(Fact.READS_FIRST_ALWAYS, always);
        note(Fact.HAS_BYTES, rig.hasBytes);
        note(Fact.HOLDS_MONITOR, rig.heldMonitor);
    }

    private void observeMisses() throws Exception {
        ClassLoader loader = rig().loader;
        for (String prefix : Stream.concat(PACKAGES.stream(), Stream.of("java.lang.")).toList()) {
            try {
                note(Fact.MISSES_WITH_NULL, loader.loadClass(prefix + "Missing") == null);
            } catch (ClassNotFoundException e) {
                // as it should
            } catch (RuntimeException | LinkageError e) {
                facts.add(Fact.MISSES_UNCHECKED);
            }
        }
    }

    private void observeDamage() throws Exception {
        Rig rig = rig();
        try {
            PACKAGES.forEach(prefix -> rig.definer(rig.loader, prefix + "DamagedOwn"));
        } catch (StackOverflowError e) {
            facts.add(Fact.OVERFLOWS_ON_DAMAGE);
        }
    }

    private void observeOtherCallers() throws Exception {
        Rig direct = rig();
        Rig parental = rig();
        ClassLoader child = new ClassLoader(parental.loader) {};
        for (String name : names("Both", "Own", "Host", "Peer")) {
            String forCaller = direct.definer(direct.loader, name);
            note(Fact.DIFFERS_FOR_CHILD, !Objects.equals(forCaller, parental.definer(child, name)));
        }
        Rig modular = rig();
        try {
            Class.forName(modular.loader.getUnnamedModule(), "own.Own");
        } catch (RuntimeException | LinkageError e) {
            // what matters is whether it looked
        }
        note(Fact.FINDS_FOR_MODULE, modular.events("own.Own").contains(Rig.Event.READ));
    }

    private void raceForClass(String name) throws Throwable {
        Rig rig = rig();
        Race race = new Race();
        rig.onRead = race::pause;
        Callable<?> load = () -> rig.loader.loadClass(name);
        note(Fact.DEFINES_TWICE_IN_RACE, definesTwice(() -> race.run(load, load)));
        note(Fact.LOCKS_BEFORE_MONITOR, race.waitedForOtherThan(rig.loader));
    }

    private void raceForPackage(String prefix) throws Throwable {
        Rig rig = rig();
        Race race = new Race();
        rig.onManifest = race::pause;
        try {
            race.run(() -> rig.loader.loadClass(prefix + "FirstOwn"), () -> rig.loader.loadClass(prefix + "SecondOwn"));
        } catch (IllegalArgumentException e) {
            facts.add(Fact.DEFINES_PACKAGE_TWICE);
        }
    }

    /** Swaps each of the loader's HashMaps for one that holds a thread inside put. */
    private void raceForMap() throws Throwable {
        for (Field field : Registration.ownClasses(type).stream().flatMap(c -> Stream.of(c.getDeclaredFields())).toList()) {
            field.setAccessible(true);
            if (field.getType() != Map.class || !(field.get(rig().loader) instanceof HashMap)) {
                continue;
            }
            for (String prefix : PACKAGES) {
                Rig rig = rig();
                Race race = new Race();
                String first = prefix + "FirstBoth";
                String second = prefix + "SecondBoth";
                field.set(rig.loader, new HashMap<Object, Object>() {
                    @Override
                    public Object put(Object key, Object value) {
                        if (key.equals(first)) {
                            race.pause();
                        }
                        note(Fact.WRITES_AT_ONCE, key.equals(second) && race.isHolding());
                        return super.put(key, value);
                    }
                });
                race.run(() -> rig.definer(rig.loader, first), () -> rig.definer(rig.loader, second));
            }
        }
    }

    private interface Request {
        void run() throws Throwable;
    }

    private static boolean definesTwice(Request request) throws Throwable {
        try {
            request.run();
            return false;
        } catch (LinkageError e) {
            if (!e.getMessage().contains("duplicate class definition")) {
                throw e;
            }
            return true;
        }
    }
}
