package bytecode

import "cllint/model"

// field is the [model.FieldDecl] of a class file.
type field struct {
	model.Field
	descriptor, signature, value uint16
}

func (c *class) Fields() []*model.Field { return c.fields.Get(c.readFields) }

func (c *class) readFields() []*model.Field {
	r := &reader{data: c.data, at: c.fieldsAt}
	fields := make([]field, r.memberCount())
	all := make([]*model.Field, len(fields))
	for i := range fields {
		all[i] = &fields[i].Field
		c.readField(&fields[i], r)
	}
	return all
}

func (c *class) readField(f *field, r *reader) {
	f.Class, f.Span, f.Decl = c.Class, c.File.Span(r.at, r.at+1), f
	f.Flags, f.Name, f.descriptor = model.Flags(r.u2()), c.pool.text(r.u2()), uint16(r.u2())
	for attribute, content := range c.pool.attributes(r) {
		switch string(attribute) {
		case "ConstantValue":
			if f.Flags.Has(model.Final) { // any other field only starts with it
				f.value = uint16(content.u2())
			}
		case "Signature":
			f.signature = uint16(content.u2())
		case "Synthetic":
			f.Flags |= model.Synthetic
		}
	}
}

func (f *field) pool() *pool { return &f.Class.Decl.(*class).pool }

func (f *field) GenericSignature() string { return f.pool().text(int(f.signature)) }

func (f *field) Type() model.Type {
	return parseDescriptor(f.pool().bytes(int(f.descriptor))).result // a malformed one is an unknown type
}

func (f *field) Constant() (model.Constant, bool) {
	_, constant, ok := f.pool().constant(int(f.value))
	return constant, ok
}
