package loadpath

import "cllint/model"

// A value is what a walk knows of an instruction's result. The zero value knows nothing. Values can be compared.
type value struct {
	shape shape
	null  model.Answer
	name  dependence
	role  Role
	marks marks

	constant model.Constant
	class    model.Type   // of an object, an exception or a class literal
	field    *model.Field // that the value was read from
	test     *test        // whose answer the value is
	parts    *list        // captures, constructor arguments, the cause of an exception, or the owner of a field
	origin   Site         // what made an object, a closure, a class literal or a null
	exit     Site         // where a null was returned or a miss was thrown
}

type shape uint8

const (
	unknown      shape = iota
	self               // the loader
	constant           // also the string of a pattern
	anyOf              // one of the constants in parts, or an array or collection of them
	classLiteral       // with no class, that of the loader
	object             // an instance of exactly class
	closure
	exception   // an instance of class or, unless marked exact, of a subclass
	otherLoader // with a role
	stored      // whatever is in field
)

// A dependence says how much of the requested name a value is made from.
type dependence uint8

const (
	independent dependence = iota
	partOfName             // its package, or something looked up by it
	wholeName              // its file name, say: another name gives another value
	theName
)

type marks uint32

const (
	held         marks = 1 << iota // reached from the loader or a static field, so every request sees it
	presumed                       // the loader as a helper object knows it, which could also be another of its class
	mutable                        // read from state that can change
	guard                          // the state of a re-entry guard
	claim                          // the loader's record that it has dealt with the name
	packageClaim                   // the same for a part of the name
	cached                         // a class that was loaded before
	lookedUp                       // null means that there is nothing under the name
	presence                       // true means that there is something under the name
	absence                        // tells whether a part of the loader's configuration is empty
	positive                       // the length of the name
	withContext                    // an array, a list or an iterator that has the context loader among its elements

	loadingLock // the result of getClassLoadingLock
	exact       // an exception whose class is known
	miss        // an exception that stands for a plain miss
	optional    // an Optional; everything else describes its content
)

func (v value) has(m marks) bool { return v.marks&m != 0 }

func (v value) marked(m marks) value {
	v.marks |= m
	return v
}

func (v value) without(m marks) value {
	v.marks &^= m
	return v
}

var (
	nonNull   = value{null: model.No}
	theLoader = value{shape: self, null: model.No, marks: held}
)

func nullFrom(origin Site) value { return value{null: model.Yes, origin: origin} }

func constantOf(c model.Constant) value {
	if c.Kind == model.NullConstant {
		return value{null: model.Yes}
	}
	return value{shape: constant, null: model.No, constant: c}
}

func boolean(b bool) value { return constantOf(model.BoolOf(b)) }

func loaderAs(role Role) value { return value{shape: otherLoader, role: role} }

func (v value) text() (text string, ok bool) {
	return v.constant.Text, v.shape == constant && v.constant.Kind == model.StringConstant
}

func (v value) integer() (n int64, ok bool) {
	return v.constant.Int, v.shape == constant && v.constant.Kind == model.IntConstant
}

// carries reports whether v matches, or is an object or closure with a part that does.
func (v value) carries(matches func(value) bool) bool {
	if matches(v) {
		return true
	}
	if v.shape == object || v.shape == closure {
		for part := v.parts; part != nil; part = part.rest {
			if part.first.carries(matches) {
				return true
			}
		}
	}
	return false
}

func isSelf(v value) bool      { return v.shape == self }
func isFromName(v value) bool  { return v.name != independent }
func isWholeName(v value) bool { return v.name >= wholeName }

func isOrHasContext(v value) bool { return v.role == Context || v.has(withContext) }

// join returns what two values have in common.
func join(a, b value) value {
	if a == b {
		return a
	}
	common := value{name: min(a.name, b.name), marks: a.marks & b.marks}
	if isFromName(a) || isFromName(b) {
		common.name = max(common.name, partOfName)
	}
	if a.null == b.null {
		common.null = a.null
	}
	return common
}

// A list is a sequence of values. Equal lists of one walk are the same pointer.
type list struct {
	first value
	rest  *list
	depth int
}

// maxNesting bounds lists within lists, or a loop that wraps an object in another would never settle.
const maxNesting = 4

func (w *walker) listOf(values ...value) *list {
	var made *list
	for i := len(values) - 1; i >= 0; i-- {
		next := list{first: values[i], rest: made}
		if parts := next.first.parts; parts != nil && parts.depth == maxNesting {
			next.first = join(next.first, value{})
		} else if parts != nil {
			next.depth = parts.depth + 1
		}
		if made != nil {
			next.depth = max(next.depth, made.depth)
		}
		made = intern(w.lists, next)
	}
	return made
}

func (l *list) values() []value {
	var values []value
	for ; l != nil; l = l.rest {
		values = append(values, l.first)
	}
	return values
}

// intern returns the one pointer that stands for a value.
func intern[T comparable](pool map[T]*T, v T) *T {
	pointer := pool[v]
	if pointer == nil {
		pointer = new(v)
		pool[v] = pointer
	}
	return pointer
}
