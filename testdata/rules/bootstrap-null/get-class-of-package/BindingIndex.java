// getClass() of a Package is java.lang.Package, a bootstrap class.
package com.example.schema;

import java.net.URL;

public class BindingIndex {
    public URL indexFor(Package model) {
        String path = model.getName().replace('.', '/') + "/binding.index";
        return model.getClass().getClassLoader().getResource(path); // want bootstrap-null:error
    }
}
