// The override builds its own collection and never asks super.
import java.net.URL;
import java.net.URLClassLoader;
import java.security.CodeSource;
import java.security.PermissionCollection;
import java.security.Permissions;

public class AppletLoader extends URLClassLoader {
    public AppletLoader(URL[] urls) {
        super(urls);
    }

    @Override
    protected PermissionCollection getPermissions(CodeSource source) { // want permissions-without-super:note
        PermissionCollection granted = new Permissions();
        granted.add(new RuntimePermission("exitVM"));
        return granted;
    }
}
