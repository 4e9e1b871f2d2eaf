// A leading slash is right for Class.getResourceAsStream, but the backslash is not.
package com.example.ui;

import java.io.InputStream;

public class WelcomeScreen {
    public InputStream openText() {
        return WelcomeScreen.class.getResourceAsStream("/templates\\welcome.txt"); // want bad-resource-name:error
    }
}
