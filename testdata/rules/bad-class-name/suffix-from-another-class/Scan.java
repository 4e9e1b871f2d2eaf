class Scan {
    static final String SUFFIX = Names.SUFFIX;

    boolean isWanted(String path) {
        return path.endsWith(".class");
    }

    String nameOf(String path) {
        return path.replace('/', '.').replace(SUFFIX, ""); // want bad-class-name
    }
}
