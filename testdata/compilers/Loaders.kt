package kt

import java.net.URL
import java.net.URLClassLoader

/** Correct: registered by its companion, and parent-first for the JDK's names. */
class Guarded(urls: Array<URL>, parent: ClassLoader) : URLClassLoader(urls, parent) {
    override fun loadClass(name: String, resolve: Boolean): Class<*> = synchronized(getClassLoadingLock(name)) {
        if (name.startsWith("java.")) return super.loadClass(name, resolve)
        findLoadedClass(name) ?: try { findClass(name) } catch (e: ClassNotFoundException) { super.loadClass(name, resolve) }
    }

    companion object {
        init { ClassLoader.registerAsParallelCapable() }
    }
}

/** Correct: parent-first, with the bytes read inside use. */
class Streaming(parent: ClassLoader) : ClassLoader(parent) {
    override fun findClass(name: String): Class<*> {
        val stream = getResourceAsStream(name.replace('.', '/') + ".bin") ?: throw ClassNotFoundException(name)
        val bytes = stream.use { it.readBytes() }
        return defineClass(name, bytes, 0, bytes.size)
    }
}

/** Faulty: child-first for every name. */
class Greedy(urls: Array<URL>) : URLClassLoader(urls) {
    @Synchronized
    override fun loadClass(name: String, resolve: Boolean): Class<*> =
        findLoadedClass(name) ?: try { findClass(name) } catch (e: ClassNotFoundException) { super.loadClass(name, resolve) }
}

fun <T> within(loader: ClassLoader, work: () -> T): T {
    val previous = Thread.currentThread().contextClassLoader
    Thread.currentThread().contextClassLoader = loader
    try { return work() } finally { Thread.currentThread().contextClassLoader = previous }
}
