package shop.api;

public interface Plugin {
    String greet();
}
