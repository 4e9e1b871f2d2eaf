package bytecode

import (
	"encoding/binary"
	"errors"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"cllint/internal/modeltest"
	"cllint/model"
)

type nothingInView struct{ model.Index }

func (nothingInView) Find(*model.File, model.Type) *model.Class { return nil }

func load(data []byte) (*model.Class, error) {
	file := &model.File{Path: "T.class"}
	if err := Load(model.NewProgram(nothingInView{}), file, data); err != nil {
		return nil, err
	}
	return file.Classes[0], nil
}

// assemble returns a class T with one method, static void m(), whose pool entry 9 is T.m itself.
func assemble(version uint16, code []byte, handlers ...uint16) []byte {
	u2 := func(data []byte, numbers ...uint16) []byte {
		for _, n := range numbers {
			data = binary.BigEndian.AppendUint16(data, n)
		}
		return data
	}
	data := u2([]byte("\xca\xfe\xba\xbe"), 0, version, 10)
	for _, text := range []string{"T", "java/lang/Object", "m", "()V", "Code"} {
		data = append(u2(append(data, tagUTF8), uint16(len(text))), text...)
	}
	data = u2(append(u2(append(data, tagClass), 1), tagClass), 2)
	data = u2(append(u2(append(data, tagNameAndType), 3, 4), tagMethod), 6, 8)
	attribute := u2(u2(append(u2(nil, 9, 9, 0, uint16(len(code))), code...), uint16(len(handlers)/4)), append(handlers, 0)...)
	data = u2(data, 0, 6, 7, 0, 0, 1, uint16(model.Static), 3, 4, 1, 5, 0, uint16(len(attribute)))
	return u2(append(data, attribute...), 0)
}

func lowered(t *testing.T, data []byte) (*model.Body, error) {
	t.Helper()
	class, err := load(data)
	if err != nil {
		t.Fatal(err)
	}
	method := class.Methods()[0]
	if method.Body() != nil {
		if err := method.Body().Verify(); err != nil {
			t.Fatalf("%v\n%s", err, method.Body())
		}
	}
	return method.Body(), method.Failure()
}

var call = []byte{byte(opInvokeStatic), 0, 9}

// tryFinally is try { m(); } finally { m(); } as compilers before Java 6 wrote it.
var tryFinally = assemble(48, slices.Concat(
	call, []byte{byte(opJsr), 0, 10, byte(opReturn)}, // 0
	[]byte{byte(opAStore3), byte(opJsr), 0, 5, byte(opALoad3), byte(opAThrow)}, // 7
	[]byte{byte(opAStore), 1}, call, []byte{byte(opRet), 1}, // 13
), 0, 3, 7, 0)

func TestASubroutineIsCopiedForEachCaller(t *testing.T) {
	body, err := lowered(t, tryFinally)
	if err != nil {
		t.Fatal(err)
	}
	var effects []string
	for v := range body.Values() {
		if v.Op != model.Goto {
			effects = append(effects, v.Op.String())
		}
	}
	if got, want := strings.Join(effects, " "), "call call return caught call throw"; got != want {
		t.Errorf("got %s, want %s\n%s", got, want, body)
	}
}

func TestAnyVersionIsRead(t *testing.T) {
	for _, version := range []uint16{45, 52, 69, 99} {
		if _, err := lowered(t, assemble(version, []byte{byte(opReturn)})); err != nil {
			t.Errorf("version %d: %v", version, err)
		}
	}
}

func TestWideAndFarForms(t *testing.T) {
	body, err := lowered(t, assemble(52, []byte{
		byte(opBIPush), 0xff, byte(opWide), byte(opIStore), 1, 0, byte(opWide), byte(opIInc), 1, 0, 1, 2,
		byte(opGotoW), 0, 0, 0, 6, byte(opAThrow), byte(opWide), byte(opILoad), 1, 0, byte(opAConstNull), byte(opSwap), byte(opIReturn),
	}))
	if err != nil || !strings.Contains(body.String(), "const 257") {
		t.Errorf("%v\n%s", err, body)
	}
}

func TestCorruptCodeIsRefused(t *testing.T) {
	for want, code := range map[string][]byte{
		"underflows":       {byte(opPop), byte(opReturn)},
		"leaves":           {byte(opGoto), 0x7f, 0},
		"unknown":          {0xfe},
		"cut short":        {byte(opSIPush), 1},
		"outside":          {byte(opRet), 1},
		"different depths": {byte(opAConstNull), byte(opGoto), 0xff, 0xff},
	} {
		if _, err := lowered(t, assemble(52, code)); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %s", err, want)
		}
	}
}

func TestEveryCutIsNoticed(t *testing.T) {
	for length := range len(tryFinally) {
		if _, err := load(tryFinally[:length]); !errors.Is(err, ErrTruncated) && !errors.Is(err, ErrMagic) {
			t.Errorf("at %d bytes: %v", length, err)
		}
	}
}

func TestModifiedUTF8(t *testing.T) {
	if got := decodeModifiedUTF8([]byte("a\xc0\x80\xc3\xa9\xed\xa0\xbd\xed\xb8\x80")); got != "a\x00é😀" {
		t.Errorf("got %q", got)
	}
}

func addSeeds(f *testing.F) {
	f.Add(tryFinally)
	paths, _ := filepath.Glob("../testdata/compilers/classes/*/*.class")
	for _, path := range paths {
		data, err := os.ReadFile(path)
		if err != nil {
			f.Fatal(err)
		}
		f.Add(data)
	}
}

func FuzzRead(f *testing.F) {
	addSeeds(f)
	f.Fuzz(func(t *testing.T, data []byte) {
		var header Header
		headerErr := header.Read(data)
		class, err := load(data)
		if headerErr != err {
			t.Fatalf("the header gives %v, but the class %v", headerErr, err)
		}
		if err != nil {
			return
		}
		for range header.Classes {
		}
		_, _, _ = class.String(), class.Nest(), class.Ancestors()
		class.Mentions("loadClass")
		for _, field := range class.Fields() {
			field.Type()
			field.Decl.Constant()
		}
		for _, method := range class.Methods() {
			_ = method.String()
			method.Mentions("loadClass")
			class.File.Line(method.Span.Pos)
		}
	})
}

func FuzzLower(f *testing.F) {
	addSeeds(f)
	f.Fuzz(func(t *testing.T, data []byte) {
		class, err := load(data)
		if err != nil {
			return
		}
		for _, method := range class.Methods() {
			modeltest.CheckMethod(t, method)
		}
	})
}
