// That no rule covers a name is a fault of the configuration, and says nothing of the class.
public class NoPolicy extends ClassLoader {
    interface Rule {
        ClassLoader source();
    }

    interface Policy {
        Rule ruleFor(String name);
    }

    Policy policy;

    @Override
    protected Class<?> findClass(String name) throws ClassNotFoundException {
        Rule rule = policy.ruleFor(name);
        if (rule == null) {
            throw new IllegalStateException("no rule for " + name);
        }
        return rule.source().loadClass(name);
    }
}
