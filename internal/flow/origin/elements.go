package origin

import "cllint/model"

const (
	collection model.Type = "java.util.Collection"
	dictionary model.Type = "java.util.Map"
	stream     model.Type = "java.util.stream.Stream"
)

// Elements returns values that the path's array, collection or stream is seen to hold. There may be others.
func (p *Path) Elements() []*Path {
	var elements []*Path
	for _, source := range p.Sources() {
		if !source.Spent() && !source.isInItself() {
			elements = append(append(elements, source.initialElements()...), source.addedElements()...)
		}
	}
	return elements
}

// Alternatives returns the [Path.Elements] of the array or collection that the path's value is taken out of.
func (p *Path) Alternatives() []*Path {
	switch {
	case p.Op == model.GetElement, p.Calls("java.util.List", "get"):
		return p.To(p.Args[0]).Elements()
	case p.Calls("java.util.Iterator", "next") && p.Args[0].Calls("java.lang.Iterable", "iterator"):
		return p.To(p.Args[0].Args[0]).Elements()
	}
	return nil
}

// initialElements returns what a source holds when it is made.
func (p *Path) initialElements() []*Path {
	var elements []*Path
	switch {
	case len(p.Args) == 0:
	case p.Creates(collection), p.Calls(collection, "toArray", "stream"), p.Calls("java.util.Vector", "elements"),
		p.Calls("java.util.Arrays", "asList", "stream", "copyOf"),
		p.Calls(stream, "toArray", "toList", "collect", "distinct", "sorted"),
		p.Op == model.Call && p.Callee.Name == "clone":
		return p.To(p.Args[0]).Elements()
	case p.Calls(stream, "map") && len(p.Args) == 2:
		return p.To(p.Args[1]).functionResults()
	case p.Calls(collection, "of"), p.Calls(stream, "of"), p.Calls("java.util.Collections", "singleton", "singletonList"):
		for _, arg := range p.Args {
			if arg.Type.IsArray() {
				return p.To(arg).Elements()
			}
			elements = append(elements, p.To(arg))
		}
	}
	return elements
}

// addedElements returns what is put into an array or collection after it is made.
func (p *Path) addedElements() []*Path {
	if p.Op != model.NewArray && !p.Creates(collection) {
		return nil
	}
	var elements []*Path
	for _, use := range p.Uses() {
		switch by := use.By; {
		case by.Op == model.SetElement && by.Args[0] == use.Value,
			use.IsReceiver() && by.Calls(collection, "add", "addElement", "addFirst", "addLast"):
			elements = append(elements, use.Result().To(by.LastArgument()))
		case use.IsReceiver() && by.Calls(collection, "addAll"):
			elements = append(elements, use.Result().To(by.LastArgument()).Elements()...)
		}
	}
	return elements
}

// Entries returns what its own class puts in the map that a call such as get reads, if that map is a field.
func (p *Path) Entries() []*Path {
	if p.Calls(dictionary, "computeIfAbsent") {
		return p.To(p.LastArgument()).functionResults()
	}
	if !p.Calls(dictionary, "get", "remove", "getOrDefault") || p.Args[0].Op != model.GetField || p.Args[0].TargetField() == nil {
		return nil
	}
	var entries []*Path
	for _, load := range Loads(p.Args[0].TargetField()) {
		for _, use := range LocalUses(load) {
			if use.IsReceiver() && use.By.Calls(dictionary, "put", "putIfAbsent") && !p.Spent() {
				entries = append(entries, p.cross(use.By.LastArgument(), use.By, use.By, nil))
			}
		}
	}
	return entries
}

// functionResults returns what the path's lambda or method reference returns.
func (p *Path) functionResults() []*Path {
	if p.Op != model.Closure {
		return nil
	}
	var results []*Path
	for _, exit := range p.Enter(IsResult) {
		results = append(results, exit.To(exit.Args[0]))
	}
	return results
}
