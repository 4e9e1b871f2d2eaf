package check

import (
	"cllint/internal/input"
)

// An Inventory lists the loaders in some code, by name.
type Inventory struct {
	Listed []Loader
	Survey
}

// A Loader is one class of an inventory.
type Loader struct {
	Location
	Name, Superclass string
	Order, Parallel  string
}

// List finds the loaders in the paths.
func List(options input.Options) (*Inventory, error) {
	r, err := start(Options{Input: options})
	if err != nil {
		return nil, err
	}
	inventory := &Inventory{}
	for _, class := range r.input.Loaders() {
		inventory.Listed = append(inventory.Listed, Loader{r.locate(class.File, class.Span), string(class.Name), string(class.SuperName()), "unknown", "unknown"})
	}
	inventory.Survey = r.survey(nil)
	return inventory, nil
}
