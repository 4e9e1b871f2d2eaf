class MeantToMiss {
    static void assertNull(String why, Object found) { }

    static void assertNotNull(String why, Object found) { }

    void slashIsRefused(ClassLoader loader) {
        assertNull("a slash is no part of a name", loader.getResource("/prices.csv"));
        assertNotNull("it is packed", loader.getResource("/stock.csv")); // want bad-resource-name
    }
}
