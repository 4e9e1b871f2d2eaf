// A test asks for bad names to see them refused.
// silent bad-class-name
import org.junit.Assert;

public class RefusalCheck {
    public void refusesBadNames(ClassLoader loader) {
        Assert.assertTrue(loader.getResource("/secret.txt") == null);
        try {
            loader.loadClass("shop/Cart");
            Assert.assertTrue(false);
        } catch (ClassNotFoundException expected) {
            return;
        }
    }
}
