// getClass() of a Class is java.lang.Class, a bootstrap class.
package com.example.schema;

import java.net.URL;

public class SchemaLocator {
    public URL schemaFor(Class<?> entity) {
        ClassLoader loader = entity.getClass().getClassLoader();
        return loader.getResource("schemas/" + entity.getName() + ".xsd"); // want bootstrap-null:error
    }
}
