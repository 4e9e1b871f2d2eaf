package model

import (
	"errors"
	"fmt"
	"go/token"
	"slices"
	"sync"
)

// An Index finds the classes of a program, reading files as they are needed.
// Its lists are in an order that is the same from run to run.
type Index interface {
	// Find returns the class that the name means to code in the file, or nil.
	Find(from *File, name Type) *Class
	// FindAuxiliary is Find for a top-level class that is declared in a source file of another name.
	FindAuxiliary(from *File, name Type) *Class
	// Has reports, if it can without loading anything, whether Find would have a top-level class to choose from.
	Has(from *File, name Type) Answer
	DirectSubtypes(of *Class) []*Class
	Loaders() []*Class
	Users(of *Class) []*Class
	ShipsWith(file *File, words []string) bool
	// Candidates returns at least the classes of the checked code in which the trigger selects something.
	Candidates(trigger Trigger) []*Class
}

// A Program is the code being checked, with its class path and the JDK's API.
type Program struct {
	Fset *token.FileSet
	// Exhaustive turns off every filter by words, to show that they change nothing.
	Exhaustive bool

	index Index
	files Cache[*token.File, *File]
	jdk   Cache[Type, *Class]

	mu       sync.Mutex
	problems []Problem
}

// NewProgram returns a program whose classes come from the index.
func NewProgram(index Index) *Program { return &Program{Fset: token.NewFileSet(), index: index} }

// AddFile gives a file of the given size its range of positions. It comes before any use of [File.Span].
func (p *Program) AddFile(file *File, size int) {
	entry := p.Fset.AddFile(file.Path, -1, size)
	file.base = entry.Base()
	p.files.Store(entry, file)
}

// FileAt returns the file that holds pos, or nil.
func (p *Program) FileAt(pos token.Pos) *File {
	file, _ := p.files.Load(p.Fset.File(pos))
	return file
}

// Lookup finds a class by its binary name as code in the file would, or returns nil if it is not in view.
// The built-in table wins for the classes whose members it describes, except inside those classes themselves.
func (p *Program) Lookup(from *File, name Type) *Class {
	if name == "" || name.IsArray() {
		return nil
	}
	if from == nil {
		return p.JDK(name)
	}
	return from.lookups.Get(name, func() *Class { return p.lookup(from, name) })
}

func (p *Program) lookup(from *File, name Type) *Class {
	builtIn := p.JDK(name)
	if builtIn != nil && builtIn.Decl.(*jdkClass).described && (builtIn.IsLoader() || !from.isPartOf(name.TopLevel())) {
		return builtIn
	}
	if found := p.index.Find(from, name); found != nil {
		return found
	}
	return builtIn
}

func (f *File) isPartOf(topLevel Type) bool {
	return len(f.Classes) > 0 && f.Classes[0].Name.TopLevel() == topLevel
}

// Declares reports whether a top-level class is in view. It is cheaper than [Program.Lookup], since the name of a source
// file and its package are enough.
func (p *Program) Declares(from *File, name Type) bool {
	if answer := p.index.Has(from, name); answer != Unknown {
		return answer == Yes || p.JDK(name) != nil
	}
	return p.Lookup(from, name) != nil
}

// LookupAuxiliary finds a top-level class that is declared beside the file, in a source file of another name.
// That takes reading the whole folder, so it is the last resort.
func (p *Program) LookupAuxiliary(from *File, name Type) *Class {
	return p.index.FindAuxiliary(from, name)
}

// Loaders returns every class of the checked code that extends ClassLoader, anonymous ones too.
func (p *Program) Loaders() []*Class { return p.index.Loaders() }

// Users returns the classes of the checked code that may name a class, among those whose file speaks of a loader.
func (p *Program) Users(class *Class) []*Class { return p.index.Users(class) }

// ShipsWith reports whether any of the words is in the checked code that is in one archive with a class, or, if the
// class is in none, outside them all. It reads those files again, so it is for code that is about to be reported.
func (p *Program) ShipsWith(class *Class, words ...string) bool {
	return p.index.ShipsWith(class.File, words)
}

// Classes returns the classes of the checked code, nested ones too, in which a trigger may select something: all of them
// for an empty trigger. A trigger that no rule declared costs a second reading of every file.
func (p *Program) Classes(trigger Trigger) []*Class {
	var top *Class
	var holdsAll bool
	return slices.DeleteFunc(p.index.Candidates(trigger), func(class *Class) bool {
		if !class.Mentions(trigger.Word) {
			return true
		}
		if !class.File.IsSource() || trigger.isIn(class) { // the index has looked at the nest, without loading it
			return false
		}
		if outermost := class.Outermost(); outermost != top {
			top, holdsAll = outermost, trigger.isIn(class.Nest()...)
		}
		return !holdsAll
	})
}

// Methods returns the methods of the checked code, lambdas included, that any of the triggers selects.
func (p *Program) Methods(triggers ...Trigger) []*Method {
	var methods []*Method
	seen := map[*Method]bool{}
	for _, trigger := range triggers {
		for _, class := range p.Classes(trigger) {
			for _, method := range trigger.narrow(class.DeclaredMentioning(trigger.Word)) {
				if !seen[method] {
					seen[method] = true
					methods = append(methods, method)
				}
			}
		}
	}
	return methods
}

// A Problem is a piece of code that mattered and could not be analysed.
type Problem struct {
	File  *File
	Span  Span
	Cause string
}

// A PlacedError is an error that knows which code caused it.
type PlacedError struct {
	Span  Span
	Cause string
}

func (e *PlacedError) Error() string { return e.Cause }

// Skip records that code was not analysed. The user is told, unless it is not theirs.
func (p *Program) Skip(file *File, at Span, cause string) {
	if file == nil || file.Library {
		return
	}
	p.mu.Lock()
	defer p.mu.Unlock()
	p.problems = append(p.problems, Problem{file, at, cause})
}

// SkipMethod records that a method was not analysed, or not to its end.
func (p *Program) SkipMethod(method *Method, cause error) {
	at := method.Span
	if placed, found := errors.AsType[*PlacedError](cause); found {
		at = placed.Span
	}
	p.Skip(method.Class.File, at, fmt.Sprintf("%s of %s was not analysed: %v", method, method.Class, cause))
}

// Problems returns what has been skipped so far, in no order and with repeats.
func (p *Program) Problems() []Problem {
	p.mu.Lock()
	defer p.mu.Unlock()
	return slices.Clone(p.problems)
}
