package model

import "slices"

// rewriteIdioms recognises the calls that compilers make for what the language writes otherwise.
func rewriteIdioms(body *Body) {
	for v := range body.Values() {
		if v.Op != Call {
			continue
		}
		v.refreshArgs()
		ref := v.Callee
		switch {
		case ref.Kind == Init && v.Args[0].Op == Opaque && v.Args[0].Subject != "":
			allocation := v.Args[0]
			v.Op, v.Type, v.Args = New, ref.Owner, v.Args[1:]
			// Groovy picks one of several constructors at run time, so that none stands for the object.
			if !slices.ContainsFunc(allocation.Uses, func(use *Value) bool { return use != v && use.constructs(allocation) }) {
				v.Uses = slices.DeleteFunc(allocation.Uses, func(use *Value) bool { return use == v })
				allocation.replaceWith(v)
			}
		case isBoxing(ref):
			v.replaceWith(v.Args[0])
		case ref.Owner == "java.util.Objects" && (ref.Name == "isNull" || ref.Name == "nonNull") && len(v.Args) == 1:
			compareWithNull(v)
		case ref.Name == "toString" && len(v.Args) == 1 && IsStringBuilder(ref.Owner):
			joinAppends(v)
		}
	}
	for v := range body.Values() {
		if v.Op == Concat {
			dropValueOf(v)
		}
	}
}

func (v *Value) constructs(allocation *Value) bool {
	return v.Op == Call && v.Callee.Kind == Init && v.Args[0] == allocation || v.Op == New && !slices.Contains(v.Args, allocation)
}

func isBoxing(ref *MethodRef) bool {
	if ref.Kind == StaticCall {
		return ref.Name == "valueOf" && len(ref.Params) == 1 && ref.Params[0].IsPrimitive() && ref.Params[0].Boxed() == ref.Owner
	}
	const suffix = "Value"
	primitive := Type(ref.Name[:max(0, len(ref.Name)-len(suffix))])
	return len(ref.Params) == 0 && primitive.IsPrimitive() && primitive.Boxed() == ref.Owner && ref.Name[len(primitive):] == suffix
}

// compareWithNull turns the branches on Objects.isNull or nonNull into comparisons, and the call into their null.
func compareWithNull(call *Value) {
	isOtherUse := func(use *Value) bool {
		return use.Op != If || use.Args[0] != call || use.Args[1].Op != Const || use.Args[1].Constant != IntOf(0)
	}
	if slices.ContainsFunc(call.Uses, isOtherUse) {
		return
	}
	for _, branch := range call.Uses {
		if branch.Args[0], branch.Args[1] = call.Args[0], call; call.Callee.Name == "isNull" {
			branch.Operator = branch.Operator.Negated()
		}
	}
	call.Op, call.Type, call.Args, call.Callee, call.Constant = Const, "", nil, nil, Constant{Kind: NullConstant}
}

// IsStringBuilder reports whether compilers use the type to join strings.
func IsStringBuilder(t Type) bool {
	return t == "java.lang.StringBuilder" || t == "java.lang.StringBuffer" || t == "scala.collection.mutable.StringBuilder"
}

// joinAppends turns new StringBuilder().append(a).append(b).toString() into a Concat, if nothing else sees the builder.
func joinAppends(toString *Value) {
	var parts, links []*Value
	link := toString.Args[0]
	for ; link.Op == Call; link = link.Args[0].current() {
		if link.Callee.Name != "append" || !IsStringBuilder(link.Callee.Owner) || link.Callee.Kind != Virtual ||
			len(link.Args) != 2 || len(link.Uses) != 1 || link.Callee.Params[0].IsArray() {
			return
		}
		parts, links = append(parts, link.printed()), append(links, link)
	}
	if link.Op != New || !IsStringBuilder(link.Type) || len(link.Uses) != 1 || len(link.Args) > 1 {
		return
	}
	if len(link.Args) == 1 && link.Callee.Params[0] != Int {
		parts = append(parts, link.Args[0].current())
	}
	slices.Reverse(parts)
	toString.Op, toString.Args, toString.Callee = Concat, parts, nil
	for _, gone := range append(links, link) {
		gone.replaceWith(toString)
	}
}

// dropValueOf removes the String.valueOf that some compilers put around the parts of a concatenation.
func dropValueOf(concat *Value) {
	concat.refreshArgs()
	for _, part := range concat.Args {
		if part.Op == Call && part.Callee.Owner == String && part.Callee.Name == "valueOf" && len(part.Uses) == 1 &&
			len(part.Args) == 1 && part.Callee.Kind == StaticCall && !part.Callee.Params[0].IsArray() {
			part.replaceWith(part.printed())
		}
	}
}

// printed returns the one argument of append or valueOf. A constant takes the parameter's type, since a class file
// does not otherwise say that it is a character or a boolean.
func (v *Value) printed() *Value {
	argument := v.Argument(0).current()
	if t := v.Callee.Params[0]; argument.Op == Const && t.IsPrimitive() {
		argument.Type = t
	}
	return argument
}
