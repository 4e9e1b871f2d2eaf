// The loader is set on a thread that is being made, not on the current one.
// clean
package com.example.pool;

import java.util.concurrent.ThreadFactory;

public class ModuleThreads implements ThreadFactory {
    @Override
    public Thread newThread(Runnable task) {
        Thread worker = new Thread(task, Thread.currentThread().getName() + "-worker");
        worker.setContextClassLoader(ModuleThreads.class.getClassLoader());
        worker.setDaemon(true);
        return worker;
    }

    public void startReaper(Runnable reaper) {
        Thread thread = new Thread(reaper);
        thread.setContextClassLoader(Thread.currentThread().getContextClassLoader());
        thread.start();
    }

    public static class Timeouts extends Thread {
        public Timeouts(Runnable task) {
            super(task);
            setContextClassLoader(null);
            setDaemon(true);
        }
    }
}
