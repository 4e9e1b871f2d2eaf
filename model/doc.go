// Package model is the one picture of Java code that every rule reads, whether the code came from source or
// from class files.
//
// A [Program] finds [Class] values on demand. A [Method] is lowered the first time that its [Body] is asked
// for, to a control-flow graph of [Value] instructions in SSA form. Everything is safe for concurrent use and
// read-only once built.
//
// Both front ends give the shapes that javac gives, less its accidents:
//
//   - A boolean is the integer 0 or 1, and a comparison exists only as an [If]. A switch is a chain of them.
//   - A branch on Objects.isNull or nonNull is a comparison with null.
//   - Constants are folded and branches on them removed. Boxing and primitive conversions leave no trace.
//   - String concatenation, and a StringBuilder chain in one expression, is one [Concat].
//   - A finally block is copied to each exit. A synchronized method enters and exits its monitor in its body.
//   - Field initializers are part of the constructors and of the static initializer.
//   - Variable arguments are packed into a [NewArray] that [SetElement] fills.
//   - A lambda or method reference is a [Closure].
//   - An inner class's constructor takes the outer instance first and captured variables last, and stores them
//     in final synthetic fields. An anonymous class has such a constructor too. One that is made before super(...)
//     returns takes the outer instance of its maker, if there is one.
//   - Compiler-made accessors are replaced by what they do, and bridge methods are left out.
//
// What still differs: class files have a [Cast] after generic calls, and switch on strings through hashCode;
// a source call whose receiver or overload cannot be resolved has no [MethodRef.Owner] or no [Value.Target].
package model
