package model

import (
	"fmt"
	"strconv"
	"strings"
)

var opNames = [...]string{
	Opaque: "opaque", Const: "const", ClassLiteral: "class", This: "this", Param: "param", Phi: "phi",
	Caught: "caught", Call: "call", New: "new", Closure: "closure", GetField: "getfield", SetField: "setfield",
	NewArray: "newarray", GetElement: "getelement", SetElement: "setelement", Length: "length", Cast: "cast",
	InstanceOf: "instanceof", Arithmetic: "arithmetic", Concat: "concat", MonitorEnter: "monitorenter",
	MonitorExit: "monitorexit", Goto: "goto", If: "if", Return: "return", Throw: "throw",
}

func (op Op) String() string { return opNames[op] }

func (k CallKind) String() string { return [...]string{"virtual", "static", "super", "init"}[k] }

func (c Constant) String() string {
	if c.Kind == StringConstant {
		return strconv.Quote(c.Text)
	}
	return c.Format(Long)
}

func (r *MethodRef) String() string {
	return fmt.Sprintf("%s %s.%s%s", r.Kind, r.Owner, r.Name, r.Params)
}

// String prints the instruction on one line: "v3 = call virtual java.lang.String.length[] v1 : int".
func (v *Value) String() string {
	var line strings.Builder
	gives := v.Op < Goto && v.Op != SetField && v.Op != SetElement && v.Op != MonitorEnter && v.Op != MonitorExit && v.Type != Void
	if gives {
		fmt.Fprintf(&line, "v%d = ", v.ID)
	}
	line.WriteString(v.Op.String())
	switch v.Op {
	case Const:
		fmt.Fprintf(&line, " %s", v.Constant)
	case Param:
		fmt.Fprintf(&line, " %d", v.Index)
	case ClassLiteral, Cast, InstanceOf:
		fmt.Fprintf(&line, " %s", v.Subject)
	case Call, New, Closure:
		fmt.Fprintf(&line, " %s", v.Callee)
	case GetField, SetField:
		fmt.Fprintf(&line, " %s.%s", v.Field.Owner, v.Field.Name)
	case Arithmetic, If:
		fmt.Fprintf(&line, " %s", v.Operator)
	}
	for _, arg := range v.Args {
		fmt.Fprintf(&line, " v%d", arg.ID)
	}
	if v.Op >= Goto {
		for _, succ := range v.Block.Succs {
			fmt.Fprintf(&line, " b%d", succ.Index)
		}
	}
	if gives && v.Type != "" {
		fmt.Fprintf(&line, " : %s", v.Type)
	}
	return line.String()
}

// String prints the body, block by block.
func (b *Body) String() string {
	var text strings.Builder
	for _, block := range b.Blocks {
		fmt.Fprintf(&text, "b%d:", block.Index)
		for _, pred := range block.Preds {
			fmt.Fprintf(&text, " <b%d", pred.Index)
		}
		text.WriteByte('\n')
		for _, v := range block.Values {
			fmt.Fprintf(&text, "  %s\n", v)
		}
		for _, handler := range block.Handlers {
			caught := string(handler.Type)
			if caught == "" {
				caught = "any"
			}
			fmt.Fprintf(&text, "  on %s b%d\n", caught, handler.Block.Index)
		}
	}
	return text.String()
}
