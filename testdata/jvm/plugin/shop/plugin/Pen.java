package shop.plugin;

public class Pen extends Tool {}
