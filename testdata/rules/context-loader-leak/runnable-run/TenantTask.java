// The run of a Runnable is not the run of a Thread subclass: a pooled thread outlives it.
package com.example.jobs;

import java.util.concurrent.ExecutorService;

public class TenantTask implements Runnable {
    private final ClassLoader tenantLoader;
    private final Runnable work;

    public TenantTask(ClassLoader tenantLoader, Runnable work) {
        this.tenantLoader = tenantLoader;
        this.work = work;
    }

    public void submitTo(ExecutorService pool) {
        pool.execute(this);
    }

    @Override
    public void run() {
        Thread.currentThread().setContextClassLoader(tenantLoader); // want context-loader-leak:warning
        work.run();
    }
}
