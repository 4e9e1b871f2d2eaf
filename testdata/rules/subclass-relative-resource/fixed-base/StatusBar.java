// A final class, a class literal and an absolute name do not depend on a subclass's package.
package com.example.ui;

import java.net.URL;

public class StatusBar {
    public URL icon() {
        return StatusBar.class.getResource("status.png");
    }

    public URL logo() {
        return getClass().getResource("/images/logo.png");
    }

    public static final class Spinner {
        public URL frames() {
            return getClass().getResource("spinner.gif");
        }
    }
}
