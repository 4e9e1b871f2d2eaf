package check

import (
	"golang.org/x/tools/go/analysis"

	"cllint/internal/flow/loadpath"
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
	outcomes, crashes := r.analyze([]*analysis.Analyzer{loadpath.Analyzer})
	loaders, _ := outcomes[0].result.([]*loadpath.Loader) // there are none after a crash
	inventory := &Inventory{}
	for _, loader := range loaders {
		if class := loader.Class; r.input.Role(class.File) != input.Supporting {
			inventory.Listed = append(inventory.Listed, Loader{
				r.locate(class.File, class.Span), string(class.Name), string(class.SuperName()),
				loader.Order.String(), loader.Parallel.String(),
			})
		}
	}
	inventory.Survey = r.survey(crashes)
	return inventory, nil
}
