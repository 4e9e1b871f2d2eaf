// Classes from different loaders can share a name.
package com.example.model;

public class Entities {
    public static boolean sameKind(Object left, Object right) {
        String leftType = left.getClass().getName();
        return leftType.equals(right.getClass().getName()); // want class-compared-by-name:note
    }
}
