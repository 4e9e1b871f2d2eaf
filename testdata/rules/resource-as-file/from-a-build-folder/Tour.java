// Examples and main methods are run from a build folder, and a name with no extension is a folder's.
package org.shop.examples;

import java.io.File;

public class Tour {
    File route() {
        return new File(Tour.class.getResource("/route.txt").getFile()); // want resource-as-file:note
    }
}
