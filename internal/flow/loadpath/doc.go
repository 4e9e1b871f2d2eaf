// Package loadpath works out what each class loader does when it is asked for a class.
//
// A walk follows one request from loadClass through everything that it runs, with the JDK's own methods played
// from a description. It keeps apart the paths that differ in what the rules ask about (who has been asked, what
// has been checked, which locks are held, what is null) and merges the rest, so its cost grows with the size of the
// code and not with the number of paths. What it meets on the way are the loader's [Event] values, which the rules
// query.
//
// Each path also has a formula over the name tests that it has passed. Merging two paths joins their formulas, so
// a test that makes no difference drops out, and "for every name" is the formula True.
//
// The walk assumes that a loop runs at least once, that other loaders never answer null, and
// that a call fails only as it declares. Code that is not in view makes a path [Obscured].
package loadpath
