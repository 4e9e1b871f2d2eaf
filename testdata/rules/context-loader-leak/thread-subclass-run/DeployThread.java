// The thread ends with its run method.
// clean
public class DeployThread extends Thread {
    private final ClassLoader appLoader;
    private final Runnable deployment;

    public DeployThread(ClassLoader appLoader, Runnable deployment) {
        super("deployer");
        this.appLoader = appLoader;
        this.deployment = deployment;
    }

    @Override
    public void run() {
        Thread.currentThread().setContextClassLoader(appLoader);
        deployment.run();
    }
}
