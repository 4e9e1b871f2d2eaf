package shop.plugin;

public class Book extends Item {}
