// One method passes a ProtectionDomain, the other a CodeSource.
import java.net.URL;
import java.security.CodeSigner;
import java.security.CodeSource;
import java.security.SecureClassLoader;

public class LocatedDefiner extends SecureClassLoader {
    public Class<?> installBeside(Class<?> host, String name, byte[] code) {
        return defineClass(name, code, 0, code.length, host.getProtectionDomain());
    }

    public Class<?> installFrom(URL origin, String name, byte[] code) {
        CodeSource source = new CodeSource(origin, (CodeSigner[]) null);
        return defineClass(name, code, 0, code.length, source);
    }
}
