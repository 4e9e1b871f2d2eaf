// A probe that takes the name of a class or of a resource.
public class ClassOrResource {
    boolean hasMailer() {
        return isPresent("/shop/mail/Mailer.class") || loads("shop/mail/Mailer"); // want bad-class-name
    }

    private boolean isPresent(String name) {
        try {
            ClassLoader.getSystemClassLoader().loadClass(name);
            return true;
        } catch (ClassNotFoundException e) {
            return getClass().getResource(name) != null;
        }
    }

    private boolean loads(String name) {
        try {
            return Class.forName(name) != null;
        } catch (ClassNotFoundException e) {
            return false;
        }
    }
}
