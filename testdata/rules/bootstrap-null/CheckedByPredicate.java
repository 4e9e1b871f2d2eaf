class CheckedByPredicate extends ClassLoader {
    CheckedByPredicate() { super(null); }

    private boolean hasParent() { return getParent() != null; }

    private boolean isVerbose() { return getName() != null; }

    String checked() { return hasParent() ? getParent().toString() : "none"; }

    String unchecked() { return isVerbose() ? getParent().toString() : "none"; } // want bootstrap-null
}
