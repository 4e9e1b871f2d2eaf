// The override adds to what super returns.
package com.example.sandbox;

import java.net.URL;
import java.net.URLClassLoader;
import java.security.CodeSource;
import java.security.PermissionCollection;
import java.util.PropertyPermission;

public class WidgetLoader extends URLClassLoader {
    public WidgetLoader(URL[] urls) {
        super(urls);
    }

    @Override
    protected PermissionCollection getPermissions(CodeSource source) {
        PermissionCollection granted = super.getPermissions(source);
        granted.add(new PropertyPermission("widget.*", "read"));
        return granted;
    }
}
