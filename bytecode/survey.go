package bytecode

// A survey is what one pass over a method's code shows.
type survey struct {
	marks     []mark // by pc
	stored    uint64 // which of the first locals are ever assigned
	malformed bool
}

type mark uint8

const (
	started mark = 1 << iota // an instruction starts here
	joined                   // a jump or a handler leads here
	storing                  // the instruction stores a reference in a local
)

// plainSizes has the sizes of the instructions that a survey need not decode, which are most.
var plainSizes = func() (sizes [256]uint8) {
	for op, f := range forms {
		if in := (instruction{op: f.op}); f.operand != irregular && f.op != opInvalid && !in.jumps() && !in.isStore() {
			sizes[op] = f.size
		}
	}
	return sizes
}()

// survey reuses the memory of some marks.
func (m *method) survey(spare []mark) survey {
	s := survey{marks: append(spare[:0], make([]mark, len(m.code))...)}
	join := func(pc int) {
		if 0 <= pc && pc < len(s.marks) {
			s.marks[pc] |= joined
		}
	}
	for pc := 0; pc < len(m.code) && !s.malformed; {
		s.marks[pc] |= started
		if size := int(plainSizes[m.code[pc]]); size > 0 && pc+size <= len(m.code) {
			pc += size
			continue
		}
		in := decode(m.code, pc)
		switch pc = in.next; {
		case in.isStore() || in.op == opIInc:
			if s.stored |= 1 << in.operand; in.op == opAStore {
				s.marks[in.pc] |= storing
			}
		case in.isSwitch():
			for _, target := range in.cases(m.code) {
				join(target)
			}
			fallthrough
		case in.jumps():
			join(in.operand)
		case in.op == opInvalid:
			s.malformed = true
		}
	}
	for c := range m.handlers {
		join(c.handler)
	}
	return s
}

// mayStore reports whether a local may ever be assigned.
func (s *survey) mayStore(local int) bool { return local >= 64 || s.stored&(1<<local) != 0 }
