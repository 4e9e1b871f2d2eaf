// In a subclass from another package, the relative name resolves against that package.
package com.example.ui;

import java.net.URL;

public class ToolPanel {
    public URL icon() {
        return getClass().getResource("panel.png"); // want subclass-relative-resource:note
    }
}
