package model

import "slices"

// MaxHierarchy is the most supertypes that a class is followed through.
const MaxHierarchy = 1000

// Lookup finds a class by its binary name as code in c would, or returns nil if it is not in view.
func (c *Class) Lookup(name Type) *Class {
	if name == c.Name {
		return c
	}
	return c.Program.Lookup(c.File, name)
}

// SuperName returns the name of the superclass, whether or not it is in view.
func (c *Class) SuperName() Type {
	name, _ := c.Decl.Supertypes()
	return name
}

// Superclass returns the superclass, or nil if there is none or it is not in view.
func (c *Class) Superclass() *Class {
	if chain := c.Superclasses(); len(chain) > 0 {
		return chain[0]
	}
	return nil
}

// Superclasses returns the superclasses that are in view, nearest first. A class in a cycle has none.
func (c *Class) Superclasses() []*Class {
	return c.superclasses.Get(func() []*Class {
		var chain []*Class
		for class := c; class.Name != Object; {
			if class = class.Program.Lookup(class.File, class.SuperName()); class == nil {
				break
			}
			if class == c || len(chain) == MaxHierarchy { // which a cycle further up comes to as well
				c.Program.Skip(c.File, c.Span, "the superclasses of "+string(c.Name)+" form a cycle or have no end")
				return nil
			}
			chain = append(chain, class)
		}
		return chain
	})
}

// ancestry holds a class and all its supertypes: the classes first, then the interfaces.
type ancestry struct {
	inView  []*Class
	missing []Type
}

func (c *Class) ancestors() ancestry {
	return c.ancestry.Get(func() ancestry {
		all := ancestry{inView: append([]*Class{c}, c.Superclasses()...)}
		if top := all.inView[len(all.inView)-1]; top.Name != Object {
			all.missing = append(all.missing, top.SuperName())
		}
		for i := 0; i < min(len(all.inView), MaxHierarchy); i++ {
			_, interfaces := all.inView[i].Decl.Supertypes()
			for _, name := range interfaces {
				switch found := all.inView[i].Lookup(name); {
				case found == nil:
					all.missing = append(all.missing, name)
				case !slices.Contains(all.inView, found):
					all.inView = append(all.inView, found)
				}
			}
		}
		return all
	})
}

// Ancestors returns c, its superclasses and then its interfaces, as far as they are in view.
func (c *Class) Ancestors() []*Class { return c.ancestors().inView }

// IsComplete reports whether every supertype of c is in view.
func (c *Class) IsComplete() bool { return len(c.ancestors().missing) == 0 }

// Is reports whether c is known to be the named type or a subtype of it.
func (c *Class) Is(name Type) bool {
	if name == c.Name || name == Object {
		return true
	}
	all := c.ancestors()
	return slices.ContainsFunc(all.inView, func(a *Class) bool { return a.Name == name }) ||
		name != "" && slices.Contains(all.missing, name)
}

// Subtype answers whether sub is super or a subtype of it, with both names as code in c would find them.
func (c *Class) Subtype(sub, super Type) Answer {
	switch {
	case sub == "" || super == "":
		return Unknown
	case sub == super:
		return Yes
	case sub.IsPrimitive() || super.IsPrimitive():
		return No
	case super == Object:
		return Yes
	case sub.IsArray() && super.IsArray():
		return c.Subtype(sub.Element(), super.Element())
	case sub.IsArray() && (super == "java.io.Serializable" || super == "java.lang.Cloneable"):
		return Yes
	case sub.IsArray() || super.IsArray():
		return No
	case super == JavaClass || super == String: // which are final, and asked about so often that loading sub would show
		return No
	}
	class := c.Lookup(sub)
	if class != nil && class.Is(super) {
		return Yes
	}
	if class != nil && class.IsComplete() {
		return No
	}
	if target := c.Lookup(super); target != nil && !target.Flags.Has(Interface) {
		if target.Flags.Has(Final) || class != nil && slices.ContainsFunc(class.Superclasses(), isObject) {
			return No
		}
	}
	return Unknown
}

func isObject(c *Class) bool { return c.Name == Object }

// FindMethod returns the method that c declares or inherits with this name and these parameter types.
// It returns nil if there is none in view.
func (c *Class) FindMethod(name string, params ...Type) *Method {
	return c.inherited(func(class *Class) *Method { return class.Method(name, params...) })
}

// Dispatch returns the method that a virtual call to declared runs on an instance of c.
// It returns nil if that depends on a superclass that is not in view.
func (c *Class) Dispatch(declared *Method) *Method {
	if declared.Flags.Has(Private | Static | Final) {
		return declared
	}
	return c.inherited(func(class *Class) *Method { return class.override(declared) })
}

// inherited returns the first method that pick finds among the ancestors; a default method goes before an
// interface's abstract one.
func (c *Class) inherited(pick func(*Class) *Method) *Method {
	if own := pick(c); own != nil {
		return own
	}
	for _, class := range c.Superclasses() {
		if method := pick(class); method != nil {
			return method
		}
	}
	var abstract *Method
	for _, class := range c.Ancestors()[1+len(c.Superclasses()):] {
		if method := pick(class); method != nil && !method.Flags.Has(Abstract) {
			return method
		} else if abstract == nil {
			abstract = method
		}
	}
	return abstract
}

// override returns c's own version of declared. The model has no bridges, so an override of a generic class's
// method may have narrower parameters.
func (c *Class) override(declared *Method) *Method {
	params := declared.Params()
	if exact := c.Method(declared.Name, params...); exact != nil {
		if exact.Flags.Has(Private | Static) {
			return nil
		}
		return exact
	}
	if !declared.Class.Generic || c.IsJDK() {
		return nil
	}
	narrows := func(own, inherited Type) bool { return c.Subtype(own, inherited) == Yes }
	for _, method := range c.MethodsNamed(declared.Name) {
		if !method.Flags.Has(Private|Static) && slices.EqualFunc(method.Params(), params, narrows) {
			return method
		}
	}
	return nil
}

// FindField returns the field that c declares or inherits under the name, or nil.
func (c *Class) FindField(name string) *Field {
	if own := c.Field(name); own != nil {
		return own
	}
	for _, class := range c.Ancestors()[1:] {
		if field := class.Field(name); field != nil {
			return field
		}
	}
	return nil
}

// Subtypes returns the top-level and member classes of the checked code that extend or implement c, at any depth.
// Local and anonymous ones are in [Class.Nest], and for loaders in [Program.Loaders].
func (c *Class) Subtypes() []*Class {
	all := []*Class{c}
	seen := map[*Class]bool{c: true}
	for i := 0; i < len(all); i++ {
		for _, sub := range c.Program.index.DirectSubtypes(all[i]) {
			if !seen[sub] {
				seen[sub] = true
				all = append(all, sub)
			}
		}
	}
	return all[1:]
}
