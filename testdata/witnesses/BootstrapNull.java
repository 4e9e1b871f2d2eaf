/** The resource is on the class path. */
class BootstrapNull {
    public static void main(String[] args) throws Throwable {
        Settings.defaults().openStream().close();
    }
}
