// Android has no module system to refuse the access.
import android.content.Context;
import java.lang.reflect.Field;

public class Patcher {
    public void install(Context app, ClassLoader own, ClassLoader patches) throws ReflectiveOperationException {
        Field parent = ClassLoader.class.getDeclaredField("parent");
        parent.setAccessible(true); // want reflective-loader-access:note
        parent.set(own, patches);
    }
}
