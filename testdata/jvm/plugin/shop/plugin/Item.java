package shop.plugin;

public class Item {}
