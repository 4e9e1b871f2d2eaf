// A name that speaks of tests does not keep a class out of a jar.
package shop.testing;

import java.io.File;

public class ReportTestUtil {
    File template() {
        return new File(ReportTestUtil.class.getResource("/report.html").getFile()); // want resource-as-file:warning
    }
}
