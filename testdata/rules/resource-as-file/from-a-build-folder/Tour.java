// Examples are run from a build folder.
package org.shop.examples;

import java.io.File;

public class Tour {
    File route() {
        return new File(Tour.class.getResource("/route.txt").getFile()); // want resource-as-file:note
    }
}
