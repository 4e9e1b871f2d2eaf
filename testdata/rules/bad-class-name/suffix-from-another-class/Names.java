class Names {
    static final String SUFFIX = ".class";
}
