// The simple name of a nested class lacks its package and its outer class.
package com.example.codec;

public class Codecs {
    public static class Json {
    }

    public static void preload() throws ClassNotFoundException {
        Class.forName(Json.class.getSimpleName()); // want bad-class-name:warning
    }
}
