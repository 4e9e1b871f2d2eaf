package model

import (
	"flag"
	"os"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"
)

func TestMain(m *testing.M) {
	flag.Set("rapid.seed", "1") // the command line can still choose another
	os.Exit(m.Run())
}

// A step of a random program adds to one variable from another, and then returns or branches.
type step struct{ to, from, add, tested, then, otherwise int }

const variables, fuel = 3, 40

// runSteps gives the values that the program tests or returns, in order.
func runSteps(steps []step) (seen []int64) {
	values := [variables]int64{1, 2, 3}
	for at := 0; len(seen) < fuel; {
		s := steps[at]
		values[s.to] = values[s.from] + int64(s.add)
		if seen = append(seen, values[s.tested]); s.then == len(steps) {
			break
		}
		if at = s.otherwise; values[s.tested] < 3 {
			at = s.then
		}
	}
	return seen
}

func buildSteps(steps []step) (*Body, error) {
	b := NewBuilder(&Method{Flags: Static})
	blocks := make([]*Block, len(steps))
	for i := range blocks {
		blocks[i] = b.NewBlock()
	}
	for i := range variables {
		b.Set(Variable(i), b.Const(Int, IntOf(int64(i+1))))
	}
	for i, s := range steps {
		b.Enter(blocks[i])
		b.Set(Variable(s.to), b.Emit(Value{Op: Arithmetic, Type: Int, Operator: "+", Args: []*Value{b.Get(Variable(s.from)), b.Const(Int, IntOf(int64(s.add)))}}))
		b.Emit(Value{Op: MonitorEnter, Args: []*Value{b.Get(Variable(s.tested))}}) // stands for any effect
		if s.then == len(steps) {
			b.Return(nil)
		} else {
			b.If(b.Get(Variable(s.tested)), Less, b.Const(Int, IntOf(3)), blocks[s.then], blocks[s.otherwise])
		}
	}
	return b.Finish(nil)
}

func runBody(body *Body) (seen []int64) {
	values := make([]int64, body.Size)
	var from *Block
	for block := body.Blocks[0]; len(seen) < fuel; {
		before, taken := slices.Clone(values), 0
		for _, v := range block.Values {
			switch v.Op {
			case Const:
				values[v.ID] = v.Constant.Int
			case Phi:
				values[v.ID] = before[v.Args[slices.Index(block.Preds, from)].ID]
			case Arithmetic:
				values[v.ID] = values[v.Args[0].ID] + values[v.Args[1].ID]
			case MonitorEnter:
				seen = append(seen, values[v.Args[0].ID])
			case If:
				if v.Operator.Compare(IntOf(values[v.Args[0].ID]), IntOf(values[v.Args[1].ID])) == No {
					taken = 1
				}
			case Return:
				return seen
			}
		}
		from, block = block, block.Succs[taken]
	}
	return seen
}

func TestABodyComputesWhatItsVariablesDid(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		steps := make([]step, rapid.IntRange(1, 8).Draw(t, "length"))
		for i := range steps {
			below := func(n int) int { return rapid.IntRange(0, n-1).Draw(t, "") }
			steps[i] = step{below(variables), below(variables), below(5) - 2, below(variables), below(len(steps) + 1), below(len(steps))}
		}
		body, err := buildSteps(steps)
		if err == nil {
			err = body.Verify()
		}
		if err != nil {
			t.Fatal(err)
		}
		if got, want := runBody(body), runSteps(steps); !slices.Equal(got, want) {
			t.Fatalf("got %v, want %v\n%s", got, want, body)
		}
	})
}

func TestVerifyNoticesAnOperandFromAnotherPath(t *testing.T) {
	b := NewBuilder(&Method{Flags: Static})
	left, right, param := b.NewBlock(), b.NewBlock(), b.Param(Int)
	b.If(param, Equal, param, left, right)
	b.Enter(left)
	onLeft := b.Const(Int, IntOf(1))
	b.Enter(right)
	b.Return(onLeft)
	if body, err := b.Finish([]*Value{param}); err != nil || body.Verify() == nil {
		t.Errorf("%v\n%s", err, body)
	}
}

func TestTheJDKTable(t *testing.T) {
	program := NewProgram(nil)
	for line := range strings.Lines(jdkTable) {
		if name, _, _ := strings.Cut(line[1:], " "); line[0] != '\t' && program.JDK(Type(name)) == nil {
			t.Fatalf("%s is not found", name)
		}
	}
	mlet := program.JDK("javax.management.loading.PrivateMLet")
	if !mlet.IsLoader() || mlet.FindMethod("loadClass", String, Boolean).Class.Name != ClassLoader || program.JDK("java.lang.Nothing") != nil {
		t.Error("PrivateMLet does not inherit loadClass from ClassLoader")
	}
	for _, c := range []struct {
		sub, super Type
		want       Answer
	}{
		{"java.nio.file.NoSuchFileException", "java.io.IOException", Yes},
		{"java.lang.NoClassDefFoundError", "java.lang.Exception", No},
		{"x.Unseen", "java.lang.Exception", Unknown},
		{"x.Unseen", String, No},
		{"java.lang.String[]", "java.lang.Object[]", Yes},
	} {
		if got := mlet.Subtype(c.sub, c.super); got != c.want {
			t.Errorf("is %s a %s: got %s", c.sub, c.super, got)
		}
	}
}
