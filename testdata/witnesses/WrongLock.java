/** Two threads load through two loaders that import from each other. */
class WrongLock {
    public static void main(String[] args) throws Throwable {
        Peers.loadCrosswise(ModuleLoader::new);
    }
}
