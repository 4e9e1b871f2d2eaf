// A stub that refuses every name has no own lookup.
// silent missing-findclass
package org.larkspur.ext;

public class StoppedModuleLoader extends ClassLoader {
    private final String moduleId;

    public StoppedModuleLoader(String moduleId, ClassLoader parent) {
        super(parent);
        this.moduleId = moduleId;
    }

    @Override
    protected Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
        throw new ClassNotFoundException(name + " (module " + moduleId + " is stopped)");
    }
}
