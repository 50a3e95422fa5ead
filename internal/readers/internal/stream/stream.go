// Package stream turns a file into UTF-8 text, for the readers.
package stream

import (
	"bufio"
	"bytes"
	"errors"
	"io"

	"github.com/klauspost/compress/gzip"
	"github.com/robotslab/robotslab/internal/coded"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// sliceSize is how much is read at a time, since in a browser each read is a call to JavaScript.
const sliceSize = 256 << 10

// GzipMagic starts a gzip file (RFC 1952, 2.3.1).
const GzipMagic = "\x1f\x8b"

// Sliced reads a file in large slices.
func Sliced(r io.Reader) *bufio.Reader {
	size := 64 << 10
	if file, ok := r.(*io.SectionReader); ok {
		size = int(min(file.Size(), sliceSize))
	}
	return bufio.NewReaderSize(r, size)
}

// Unpack returns the bytes of a file that may be gzipped.
func Unpack(r io.Reader) (io.Reader, error) {
	buffered := Sliced(r)
	magic, _ := buffered.Peek(len(GzipMagic))
	if string(magic) != GzipMagic {
		return buffered, nil
	}
	unpacked, err := gzip.NewReader(buffered)
	if err != nil {
		return nil, Damaged(err)
	}
	return Archived{unpacked}, nil
}

// Damaged says that an archive could not be read.
func Damaged(err error) error {
	return coded.Unreadable.Errorf("the archive is damaged or cut short (%w). Download or export it again", err)
}

// Archived is a reader whose errors are those of a damaged archive.
type Archived struct{ io.Reader }

func (a Archived) Read(p []byte) (int, error) {
	n, err := a.Reader.Read(p)
	if err != nil && !errors.Is(err, io.EOF) {
		err = Damaged(err)
	}
	return n, err
}

// ErrNotText is the refusal of a file with NUL bytes all over its start.
var ErrNotText = coded.Unreadable.Errorf(
	"it is not text that can be read: it is binary, or UTF-16 without a byte order mark. Save it as CSV UTF-8")

// headSize is how much of a text tells what it is.
const headSize = 1024

// Text decodes UTF-8, or UTF-16 with a BOM, and returns its start too. Every CR becomes a LF, so a CRLF leaves an
// empty line. A run of NUL bytes at the start, which the rotation of a log leaves, is dropped.
func Text(r io.Reader) (text *bufio.Reader, head []byte, err error) {
	text = bufio.NewReaderSize(lineEnds{transform.NewReader(r, unicode.BOMOverride(transform.Nop))}, 64<<10)
	head, err = text.Peek(headSize)
	for isHole := bytes.HasPrefix(head, hole[:]); isHole && len(head) > 0 && head[0] == 0; {
		_, _ = text.Discard(len(head) - len(bytes.TrimLeft(head, "\x00"))) // They are in the buffer.
		head, err = text.Peek(headSize)
	}
	if err != nil && !errors.Is(err, io.EOF) {
		return nil, nil, err
	}
	if isBinary(head) {
		return nil, nil, ErrNotText
	}
	return text, head, nil
}

// hole is more NUL bytes than a binary format starts with.
var hole [16]byte

// isBinary reports whether a text has NUL bytes, except in just one of several lines, which is damage to that line.
func isBinary(head []byte) bool {
	damaged, sound := 0, 0
	for line := range bytes.Lines(head) {
		if bytes.IndexByte(line, 0) >= 0 {
			damaged++
		} else if len(line) > 1 {
			sound++
		}
	}
	return damaged > min(1, sound)
}

// Filling reads until the buffer is full, since a reader of long lines looks through all that it holds after each call.
type Filling struct{ io.Reader }

func (f Filling) Read(p []byte) (n int, err error) {
	for n < len(p) && err == nil {
		var more int
		more, err = f.Reader.Read(p[n:])
		n += more
	}
	return n, err
}

type lineEnds struct{ io.Reader }

func (l lineEnds) Read(p []byte) (int, error) {
	n, err := Filling(l).Read(p)
	rest := p[:n]
	for {
		at := bytes.IndexByte(rest, '\r')
		if at < 0 {
			return n, err
		}
		rest[at] = '\n'
		rest = rest[at+1:]
	}
}
