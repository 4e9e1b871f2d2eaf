// A class file has only a number for the character.
public class SlashByValueOf {
    Object find(ClassLoader loader, String name) {
        return loader.getResource(String.valueOf('/').concat(name)); // want bad-resource-name
    }
}
