package shop.plugin;

import shop.api.Plugin;

/** Needs {@link Item} only once it is called. */
public class Greeter implements Plugin {
    @Override
    public String greet() {
        return "hello from " + new Item();
    }
}
