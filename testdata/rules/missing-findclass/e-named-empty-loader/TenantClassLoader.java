// A named, concrete loader that overrides no lookup and defines nothing.
package dev.quill.scripting;

public class TenantClassLoader extends ClassLoader { // want missing-findclass:note
    private final String tenantId;

    public TenantClassLoader(String tenantId, ClassLoader parent) {
        super(parent);
        this.tenantId = tenantId;
    }

    @Override
    public String toString() {
        return "TenantClassLoader[" + tenantId + "]";
    }
}
