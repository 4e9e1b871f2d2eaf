// A test runs from a build folder, wherever its source lies.
import java.io.File;
import org.junit.Assert;

public class SampleCheck {
    public void sampleIsNotEmpty() {
        File sample = new File(SampleCheck.class.getResource("/sample.csv").getFile()); // want resource-as-file:note
        Assert.assertTrue(sample.length() > 0);
    }
}
