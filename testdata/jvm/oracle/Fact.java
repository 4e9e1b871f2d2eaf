/** Something that a loader was seen to do. */
enum Fact {
    /** The JVM had the class registered as parallel capable once it was initialized. */
    REGISTERED,
    /** A class mentions registration, and yet it was left unregistered, or an instance locks on itself. */
    REGISTERS_IN_VAIN,

    /** Its constructor takes a source of class files. */
    HAS_BYTES,
    /** loadClass tried that source. */
    READS,
    /** For some name, it did so before it asked the parent. */
    READS_FIRST,
    /** For every name, the JDK's too, it did so before it asked any loader. */
    READS_FIRST_ALWAYS,
    /** It asked its parent for a class that it lacks, or came up with java.lang.Object. */
    DELEGATES,
    LACKS_OBJECT,
    /** Class.forName(Module, String) tried the source. */
    FINDS_FOR_MODULE,
    /** A child loader and a direct caller got a class from different places, or only one of them got it. */
    DIFFERS_FOR_CHILD,
    OVERFLOWS,
    /** It did so when a class file could not be read. */
    OVERFLOWS_ON_DAMAGE,
    MISSES_WITH_NULL,
    MISSES_UNCHECKED,

    /** The second of two requests in a row failed with a duplicate definition. */
    DEFINES_TWICE,
    /** One of two requests at once did. */
    DEFINES_TWICE_IN_RACE,
    /** It held its own monitor while it read a class or asked another loader. */
    HOLDS_MONITOR,
    /** While one thread read a class, another that wanted it waited for some lock other than that monitor. */
    LOCKS_BEFORE_MONITOR,
    /** One thread wrote to a HashMap while another was in the middle of doing so. */
    WRITES_AT_ONCE,
    DEFINES_PACKAGE_TWICE,
}
