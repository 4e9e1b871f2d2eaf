// The finally installs this class's loader, not the value that the thread had.
package com.example.web;

public class RequestDispatcher {
    public void dispatch(ClassLoader webAppLoader, Runnable handler) {
        Thread thread = Thread.currentThread();
        thread.setContextClassLoader(webAppLoader); // want context-loader-leak:warning
        try {
            handler.run();
        } finally {
            thread.setContextClassLoader(RequestDispatcher.class.getClassLoader());
        }
    }
}
