// A file name, not a class name.
package com.example.db;

public class JdbcSupport {
    public static boolean isAvailable() {
        try {
            Class.forName("java.sql.DriverManager.class"); // want bad-class-name:error
            return true;
        } catch (ClassNotFoundException e) {
            return false;
        }
    }
}
