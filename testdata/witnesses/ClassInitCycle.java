import java.util.Properties;
import java.util.concurrent.CountDownLatch;

/** One thread is held inside the initialization of the superclass until another has started at the subclass. */
class ClassInitCycle {
    public static void main(String[] args) throws Throwable {
        Race.threadDump(); // loads what a dump needs before the properties are replaced
        CountDownLatch inside = new CountDownLatch(1);
        Properties hooked = new Properties(System.getProperties()) {
            @Override
            public String getProperty(String key) {
                if (key.equals("shape.unit")) {
                    inside.countDown();
                    Race.until(() -> Race.threadDump().contains("initialization monitor for Shape"));
                }
                return super.getProperty(key);
            }
        };
        System.setProperties(hooked);
        Race.Runner first = new Race.Runner(() -> Shape.point());
        inside.await();
        Race.Runner second = new Race.Runner(() -> new Circle());
        Race.until(() -> first.isDone() || stuck());
        if (!first.isDone()) {
            throw new IllegalStateException(Race.threadDump());
        }
        first.rethrow();
        second.rethrow();
    }

    private static boolean stuck() {
        String dump = Race.threadDump();
        return dump.contains("Shape.<clinit>") && dump.contains("initialization monitor for Circle");
    }
}
