package registration

import (
	"slices"

	"cllint/model"
)

// The bounds of running a static initializer. Past them the outcome is unknown.
const (
	maxDepth = 8
	maxSteps = 200_000
)

// An initialization is a run, in outline, of a loader's static initializer. It visits each method's blocks once,
// in order, and leaves out those that cannot be reached.
type initialization struct {
	class   *model.Class
	statics map[*model.Field]value
	started map[*model.Class]bool
	entered map[*model.Method]bool
	stack   []*model.Value // the calls that are running
	steps   int
	aside   int // how many initializers of other classes are running, whose attempts are their own

	registered *model.Value // the first call that registers the class
	instance   *model.Value // what makes an instance before that
	failures   []Failure
	unknown    bool
}

// A value is what is known of a result. The zero value knows nothing.
type value struct {
	shape    shape
	constant model.Constant
	made     *model.Value // the Closure or New of a function
}

type shape uint8

const (
	unknown shape = iota
	constant
	array
	loaderClass // the Class of a loader
	reflected   // the Method that registers
	handle      // a MethodHandle for it, or whatever code out of view makes of its name
	function
)

func initialize(class *model.Class) *initialization {
	run := &initialization{
		class: class, statics: map[*model.Field]value{}, entered: map[*model.Method]bool{},
		started: map[*model.Class]bool{class: true},
	}
	if initializer := class.StaticInitializer(); initializer != nil {
		run.enter(initializer, nil)
	}
	return run
}

// A frame is one running method.
type frame struct {
	values  []value
	reached map[[2]*model.Block]bool // edges
	results []value
}

// enter runs a method, and returns its result and whether it can return at all.
func (run *initialization) enter(method *model.Method, args []value) (result value, returns bool) {
	body := method.Body()
	if body == nil || len(run.stack) > maxDepth || run.steps > maxSteps {
		run.unknown = run.unknown || registeredBy(method) == run.class && method.Decl.Mentions(Method)
		return value{}, true
	}
	run.entered[method] = true
	f := &frame{values: make([]value, body.Size), reached: map[[2]*model.Block]bool{}}
	for i, param := range body.Params[:min(len(args), len(body.Params))] {
		f.values[param.ID] = args[i]
	}
	for _, block := range body.Blocks {
		if block.Index == 0 || slices.ContainsFunc(block.Preds, func(pred *model.Block) bool { return f.reached[[2]*model.Block{pred, block}] }) {
			run.follow(f, block)
		}
	}
	return common(f.results), len(f.results) > 0
}

func common(values []value) value {
	if len(values) == 0 || slices.ContainsFunc(values, func(v value) bool { return v != values[0] }) {
		// A handle that is null on old runtimes is still the handle on current ones.
		if i := slices.IndexFunc(values, func(v value) bool { return v.shape == reflected || v.shape == handle }); i >= 0 {
			return values[i]
		}
		return value{}
	}
	return values[0]
}

func (run *initialization) follow(f *frame, block *model.Block) {
	for _, handler := range block.Handlers {
		f.reached[[2]*model.Block{block, handler.Block}] = true
	}
	succs := block.Succs
	for _, v := range block.Values {
		run.steps++
		args := make([]value, len(v.Args))
		for i, arg := range v.Args {
			args[i] = f.values[arg.ID]
		}
		switch v.Op {
		case model.This, model.Param:
		case model.Phi:
			f.values[v.ID] = f.merge(v, args)
		case model.Call, model.New:
			result, returns := run.call(v, args)
			if f.values[v.ID] = result; !returns {
				return
			}
		case model.If:
			succs = decide(v, args)
		case model.Return:
			f.results = append(f.results, common(args))
		default:
			f.values[v.ID] = run.evaluate(v, args)
		}
	}
	for _, succ := range succs {
		f.reached[[2]*model.Block{block, succ}] = true
	}
}

func (f *frame) merge(phi *model.Value, args []value) value {
	var possible []value
	for i, pred := range phi.Block.Preds {
		if pred.Index >= phi.Block.Index {
			possible = append(possible, value{})
		} else if f.reached[[2]*model.Block{pred, phi.Block}] {
			possible = append(possible, args[i])
		}
	}
	return common(possible)
}

func decide(branch *model.Value, args []value) []*model.Block {
	x, y := args[0], args[1]
	if x.shape == array {
		x = value{shape: constant, constant: model.IntOf(1)} // anything but null
	}
	if x.shape == constant && y.shape == constant {
		switch branch.Operator.Compare(x.constant, y.constant) {
		case model.Yes:
			return branch.Block.Succs[:1]
		case model.No:
			return branch.Block.Succs[1:]
		}
	}
	return branch.Block.Succs
}

func (run *initialization) evaluate(v *model.Value, args []value) value {
	switch v.Op {
	case model.Const:
		return value{shape: constant, constant: v.Constant}
	case model.ClassLiteral:
		if v.Class().Subtype(v.Subject, model.ClassLoader) == model.Yes {
			return value{shape: loaderClass}
		}
	case model.NewArray:
		return value{shape: array}
	case model.Cast, model.GetElement:
		return args[0]
	case model.Closure:
		return value{shape: function, made: v}
	case model.GetField:
		if field := v.TargetField(); field != nil && v.Field.Static {
			return run.load(field)
		}
	case model.SetField:
		if field := v.TargetField(); field != nil && v.Field.Static {
			if earlier, assigned := run.statics[field]; assigned {
				args = append(args, earlier)
			} else if !field.Flags.Has(model.Final) && args[0].shape == constant && !dominatesExits(v) {
				args = append(args, value{})
			}
			run.statics[field] = common(args)
		}
	}
	return value{}
}

func dominatesExits(v *model.Value) bool {
	return !slices.ContainsFunc(v.Block.Body.Blocks, func(b *model.Block) bool { return b.Last().Op == model.Return && !v.Block.Dominates(b) })
}

// load reads a static field, after initializing its class if that can tell anything about registration.
func (run *initialization) load(field *model.Field) value {
	isFlag := field.Flags.Has(model.Final) && field.Type() == model.Boolean || field.Type() == "java.lang.reflect.Method"
	if isFlag || run.isNested(field.Class) {
		run.start(field.Class)
	}
	if content := run.statics[field]; content.shape != constant || field.Flags.Has(model.Final) || field.Class == run.class {
		return content
	}
	return value{}
}

func (run *initialization) isNested(class *model.Class) bool {
	return class.Outermost() == run.class.Outermost()
}

// start runs the static initializer of another class.
func (run *initialization) start(class *model.Class) {
	initializer := class.StaticInitializer()
	if run.started[class] || initializer == nil || class.IsJDK() {
		return
	}
	run.started[class] = true
	if class.IsLoader() {
		run.aside++
		defer func() { run.aside-- }()
	}
	run.enter(initializer, nil)
}
