/** A second thread loads another class while the first is in the middle of an update. */
class UnsafeSharedState {
    public static void main(String[] args) throws Throwable {
        Race race = new Race();
        ClassLoader loader = new CachingLoader(name -> {
            race.pause();
            return Plugins.bytes(name);
        }, Witness.HOST);
        race.run(() -> loader.loadClass(Plugins.ITEM), () -> loader.loadClass(Plugins.TOOL));
    }
}
