// MLet (JDK 17) is unregistered and outside the checked code, so registering could not help; anonymous, so no note
// either.
package org.larkspur.ext;

import java.net.URL;
import javax.management.loading.MLet;

public final class ManagementLoaders {
    public static ClassLoader open(URL[] jars, ClassLoader parent) {
        return new MLet(jars, parent) {
            @Override
            protected Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
                synchronized (getClassLoadingLock(name)) {
                    return super.loadClass(name, resolve);
                }
            }
        };
    }
}
