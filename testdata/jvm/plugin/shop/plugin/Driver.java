package shop.plugin;

public abstract class Driver implements java.sql.Driver {}
