package sc

import java.net.{URL, URLClassLoader}

/** Correct: the delegation is in a closure. */
class Closures(classes: Map[String, Array[Byte]], parent: ClassLoader) extends ClassLoader(parent) {
  override def loadClass(name: String, resolve: Boolean): Class[_] = synchronized {
    Option[Class[_]](findLoadedClass(name))
      .orElse(if (classes.contains(name)) Some(findClass(name)) else None)
      .getOrElse(super.loadClass(name, resolve))
  }

  override def findClass(name: String): Class[_] = {
    val bytes = classes.getOrElse(name, throw new ClassNotFoundException(name))
    defineClass(name, bytes, 0, bytes.length)
  }
}

/** Faulty: child-first for every name. */
class Greedy(urls: Array[URL]) extends URLClassLoader(urls) {
  override def loadClass(name: String, resolve: Boolean): Class[_] = synchronized {
    val loaded = findLoadedClass(name)
    if (loaded != null) loaded
    else try findClass(name) catch { case _: ClassNotFoundException => super.loadClass(name, resolve) }
  }
}
