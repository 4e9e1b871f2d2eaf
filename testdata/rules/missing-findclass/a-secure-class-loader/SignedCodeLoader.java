// SecureClassLoader has no findClass of its own, so super.findClass in loadClass always throws.
package com.acme.host;

import java.security.SecureClassLoader;

public class SignedCodeLoader extends SecureClassLoader {
    private final String signedPrefix;

    public SignedCodeLoader(String signedPrefix, ClassLoader parent) {
        super(parent);
        this.signedPrefix = signedPrefix;
    }

    @Override
    protected synchronized Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
        if (!name.startsWith(signedPrefix)) {
            return super.loadClass(name, resolve);
        }
        Class<?> loaded = findLoadedClass(name);
        if (loaded != null) {
            return loaded;
        }
        return super.findClass(name); // want missing-findclass:error
    }
}
