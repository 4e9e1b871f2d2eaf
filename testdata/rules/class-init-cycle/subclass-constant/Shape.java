// Shape's initializer needs Empty, and Empty's needs Shape; two threads can start at opposite ends.
package com.example.geometry;

public abstract class Shape {
    public static final Shape EMPTY = new Empty(); // want class-init-cycle:note

    public abstract double area();

    public static class Empty extends Shape {
        @Override
        public double area() {
            return 0;
        }
    }
}
