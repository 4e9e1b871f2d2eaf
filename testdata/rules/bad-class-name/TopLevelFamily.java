// Every class that this can be is top-level, so its canonical name is its binary name.
public abstract class TopLevelFamily {
    Object another() throws Exception {
        return Class.forName(getClass().getCanonicalName()).getConstructor().newInstance();
    }
}

class OnlyChild extends TopLevelFamily {
}
