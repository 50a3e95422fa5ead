// Package packed is what the readers hand to the engine. The two are separate WebAssembly modules, so a list or a log
// crosses between them as one buffer.
package packed

import (
	"encoding/binary"
	"errors"
	"iter"
	"math"
	"strings"
	"unsafe"

	"github.com/robotslab/robotslab/internal/coded"
)

// MaxURLs is the most URLs that a list may hold, and the most distinct crawler and URL pairs of a log.
const MaxURLs = 2_000_000

// ErrTooManyURLs is the refusal of more than MaxURLs.
var ErrTooManyURLs = coded.TooLarge.Errorf("there are more than the limit of 2,000,000 URLs")

// URLs is a list of URLs and what is known of each. A slice is nil, or has an entry for each URL.
type URLs struct {
	Text       string // each URL, followed by "\n"
	Count      int
	WeightName string // such as "clicks"
	WeightRank int    // of two kinds of weight, the one with the lower rank tells more
	Weights    []float64
	InSitemap  []bool
	Noindex    []bool // a crawl export says that the page has a noindex
}

// All yields each URL with its index.
func (u *URLs) All() iter.Seq2[int, string] {
	return func(yield func(int, string) bool) {
		rest := u.Text
		for i := 0; rest != ""; i++ {
			end := strings.IndexByte(rest, '\n')
			if !yield(i, rest[:end]) {
				return
			}
			rest = rest[end+1:]
		}
	}
}

// Encode returns the list as the pieces of one buffer. They share the list's text, and must not be changed.
func (u *URLs) Encode() [][]byte {
	rest := make([]byte, 0, 8*len(u.Weights)+len(u.InSitemap)+len(u.Noindex)+len(u.WeightName)+16)
	rest = appendString(rest, u.WeightName)
	rest = appendCount(rest, u.WeightRank)
	rest = appendNumbers(rest, u.Weights)
	rest = appendFlags(rest, u.InSitemap)
	rest = appendFlags(rest, u.Noindex)
	head := appendCount(nil, u.Count)
	head = appendCount(head, len(u.Text))
	return [][]byte{head, u.Bytes(), rest}
}

// Bytes returns Text without copying it. It must not be changed.
func (u *URLs) Bytes() []byte { return unsafe.Slice(unsafe.StringData(u.Text), len(u.Text)) }

// WeightBytes returns Weights as little-endian float64s.
func (u *URLs) WeightBytes() []byte {
	const countSize = 4
	return appendNumbers(make([]byte, 0, countSize+8*len(u.Weights)), u.Weights)[countSize:]
}

func appendCount(out []byte, n int) []byte { return binary.LittleEndian.AppendUint32(out, uint32(n)) }

func appendString(out []byte, s string) []byte { return append(appendCount(out, len(s)), s...) }

func appendNumbers(out []byte, numbers []float64) []byte {
	out = appendCount(out, 8*len(numbers))
	for _, number := range numbers {
		out = binary.LittleEndian.AppendUint64(out, math.Float64bits(number))
	}
	return out
}

func appendFlags(out []byte, flags []bool) []byte {
	out = appendCount(out, len(flags))
	for _, flag := range flags {
		var value byte
		if flag {
			value = 1
		}
		out = append(out, value)
	}
	return out
}

type decoder struct {
	data []byte
	err  error
}

func (d *decoder) take(n int) []byte {
	if n > len(d.data) {
		d.err, n = errors.New("the packed data is cut short"), 0
	}
	taken := d.data[:n]
	d.data = d.data[n:]
	return taken
}

func (d *decoder) count() int {
	b := d.take(4)
	if len(b) == 4 {
		return int(binary.LittleEndian.Uint32(b))
	}
	return 0
}

// string does not copy, since the text of a million URLs is most of the engine's memory.
func (d *decoder) string() string {
	b := d.take(d.count())
	return unsafe.String(unsafe.SliceData(b), len(b))
}

func (d *decoder) numbers() []float64 {
	b := d.take(d.count())
	if len(b) == 0 {
		return nil
	}
	numbers := make([]float64, len(b)/8)
	for i := range numbers {
		numbers[i] = math.Float64frombits(binary.LittleEndian.Uint64(b[8*i:]))
	}
	return numbers
}

func (d *decoder) flags() []bool {
	b := d.take(d.count())
	if len(b) == 0 {
		return nil
	}
	flags := make([]bool, len(b))
	for i := range flags {
		flags[i] = b[i] != 0
	}
	return flags
}

func (d *decoder) urls() URLs {
	return URLs{
		Count: d.count(), Text: d.string(),
		WeightName: d.string(), WeightRank: d.count(), Weights: d.numbers(),
		InSitemap: d.flags(), Noindex: d.flags(),
	}
}
