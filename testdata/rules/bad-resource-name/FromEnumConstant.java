import java.net.URL;

enum FromEnumConstant {
    OPEN("/icons/open.png"),
    SAVE("icons/save.png");

    private final String path;

    FromEnumConstant(String path) { this.path = path; }

    URL url() { return FromEnumConstant.class.getClassLoader().getResource(path); } // want bad-resource-name "/icons/open.png"
}

enum Setting {
    POLICY("policy.xml"),
    CONTEXT_PATH("/shop");

    final String standard;

    Setting(String standard) { this.standard = standard; }

    String standard() { return standard; }

    static URL byGetter(ClassLoader loader) { return loader.getResource(POLICY.standard()); }

    static URL byField(ClassLoader loader) { return loader.getResource(POLICY.standard); }
}
