class PackageAndFile {
    String fromWhole(String packageName, String file) { return (packageName + '.' + file).replace(".class", ""); } // want bad-class-name

    String fromFile(String packageName, String file) { return packageName + '.' + file.replace(".class", ""); }

    String inOnePackage(String file) { return ("shop.plugins." + file).replace(".class", ""); }
}
