// Any loader can define a class with the trusted name.
public class TokenGate {
    public boolean admits(Object token) {
        if (token == null) {
            return false;
        }
        return token.getClass().getName().equals("com.example.auth.AdminToken"); // want class-compared-by-name:note
    }
}
