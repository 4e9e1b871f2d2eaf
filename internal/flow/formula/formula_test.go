package formula_test

import (
	"math/rand/v2"
	"slices"
	"testing"

	"cllint/internal/flow/formula"
)

// A formula over six variables has a truth table that fits in one word.
const variables = 6

func truthTable(table *formula.Table, f formula.Formula) (rows uint64) {
	for row := range 1 << variables {
		if table.Admits(f, func(variable int) (truth, fixed bool) { return row>>variable&1 == 1, true }) {
			rows |= 1 << row
		}
	}
	return rows
}

func TestFormulasAgreeWithTruthTables(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	table := formula.NewTable()
	formulas := []formula.Formula{formula.False, formula.True}
	tables := []uint64{0, 1<<64 - 1}
	for range 3000 {
		i, j := random.IntN(len(formulas)), random.IntN(len(formulas))
		f, want := table.Or(formulas[i], formulas[j]), tables[i]|tables[j]
		if random.IntN(2) == 0 {
			variable, value := random.IntN(variables), random.IntN(2)
			f = table.Given(f, variable, value == 1)
			for row := range 1 << variables {
				if row>>variable&1 != value {
					want &^= 1 << row
				}
			}
		}
		if got := truthTable(table, f); got != want {
			t.Fatalf("truth table is %064b, want %064b", got, want)
		}
		if known := slices.Index(tables, want); known < 0 {
			formulas, tables = append(formulas, f), append(tables, want)
		} else if formulas[known] != f {
			t.Fatalf("one function is both formula %d and formula %d", formulas[known], f)
		}
	}
}

func TestIdleVariableDisappears(t *testing.T) {
	table := formula.NewTable()
	first := table.Given(formula.True, 0, true)
	both := table.Or(table.Given(first, 1, true), table.Given(first, 1, false))
	if got := table.Variables(both); !slices.Equal(got, []int{0}) {
		t.Errorf("variables are %v, want [0]", got)
	}
}
