package shop.internal;

public class Secrets {}
