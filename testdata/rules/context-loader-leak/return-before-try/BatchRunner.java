// There is a finally, but an early return lies between the swap and the try.
package com.example.jobs;

public class BatchRunner {
    public int runAll(ClassLoader batchLoader, Runnable[] steps) {
        Thread thread = Thread.currentThread();
        ClassLoader previous = thread.getContextClassLoader();
        thread.setContextClassLoader(batchLoader); // want context-loader-leak:warning
        if (steps.length == 0) {
            return 0;
        }
        try {
            for (Runnable step : steps) {
                step.run();
            }
            return steps.length;
        } finally {
            thread.setContextClassLoader(previous);
        }
    }
}
