// Package textfile turns the bytes of the files that users save into text, and writes files safely.
package textfile

import (
	"bytes"
	"fmt"
	"io"
	"os"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/htmlindex"
	"golang.org/x/text/encoding/ianaindex"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// An Encoding is the character encoding of files that have no byte order mark. The zero value is UTF-8.
type Encoding struct {
	name  string
	codec encoding.Encoding
}

// UnmarshalText looks an encoding up by any of its usual names.
func (e *Encoding) UnmarshalText(name []byte) error {
	codec, err := ianaindex.IANA.Encoding(string(name))
	if err != nil || codec == nil {
		codec, err = htmlindex.Get(string(name)) // knows the likes of Cp1252, SJIS and utf8
	}
	if err != nil {
		return fmt.Errorf("unknown encoding %q", name)
	}
	if *e = (Encoding{string(name), codec}); codec == unicode.UTF8 {
		e.codec = nil
	}
	return nil
}

// MarshalText returns the name that the encoding was given by.
func (e Encoding) MarshalText() ([]byte, error) { return []byte(e.name), nil }

const utf8Mark = "\xef\xbb\xbf"

// codecOf returns the encoding of a file and the length of its byte order mark. For UTF-8 the encoding is nil.
func (e Encoding) codecOf(data []byte) (codec encoding.Encoding, mark int) {
	switch {
	case bytes.HasPrefix(data, []byte(utf8Mark)):
		return nil, len(utf8Mark)
	case bytes.HasPrefix(data, []byte("\xff\xfe")):
		return unicode.UTF16(unicode.LittleEndian, unicode.IgnoreBOM), 2
	case bytes.HasPrefix(data, []byte("\xfe\xff")):
		return unicode.UTF16(unicode.BigEndian, unicode.IgnoreBOM), 2
	}
	return e.codec, 0
}

// Decode returns a file's text as UTF-8, without any byte order mark. UTF-8 is not copied, and keeps its stray
// bytes, so that a fix can write them back.
func (e Encoding) Decode(data []byte) ([]byte, error) {
	codec, mark := e.codecOf(data)
	if codec == nil {
		return data[mark:], nil
	}
	text, _, err := transform.Bytes(codec.NewDecoder(), data[mark:])
	return text, err
}

// Encode returns text as bytes in the encoding, and with the byte order mark, of the original file.
func (e Encoding) Encode(text, original []byte) ([]byte, error) {
	codec, mark := e.codecOf(original)
	data := bytes.Clone(original[:mark])
	if codec == nil {
		return append(data, text...), nil
	}
	data, _, err := transform.Append(codec.NewEncoder(), data, text)
	return data, err
}

// maxSettingsSize bounds a settings file, whose path may lead to a device that never ends.
const maxSettingsSize = 64 << 20

// Read returns the text of a settings file, which is UTF-8 unless it has a byte order mark.
func Read(path string) ([]byte, error) {
	file, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	data, err := io.ReadAll(io.LimitReader(file, maxSettingsSize+1))
	if err != nil {
		return nil, err
	}
	if len(data) > maxSettingsSize {
		return nil, fmt.Errorf("%s is over the limit of %d MB", path, maxSettingsSize>>20)
	}
	return Encoding{}.Decode(data)
}
