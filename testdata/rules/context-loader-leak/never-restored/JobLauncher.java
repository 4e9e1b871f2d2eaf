// The loader is set for one job and stays on the caller's thread.
package com.example.jobs;

public class JobLauncher {
    private final ClassLoader jobLoader;

    public JobLauncher(ClassLoader jobLoader) {
        this.jobLoader = jobLoader;
    }

    public void launch(Runnable job) {
        Thread.currentThread().setContextClassLoader(jobLoader); // want context-loader-leak:warning
        job.run();
    }
}
