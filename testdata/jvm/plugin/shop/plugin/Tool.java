package shop.plugin;

public class Tool {}
