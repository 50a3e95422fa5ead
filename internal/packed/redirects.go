package packed

import (
	"iter"
	"strings"
)

// Redirect is one row of a redirect map, as the file spells it.
type Redirect struct {
	From string `json:"from"`
	To   string `json:"to"`
	// IsPrefix says that the URLs under From are redirected too, to the same place under To.
	IsPrefix bool `json:"-"`
}

// PrefixesOf yields the starts of a path without a query that a prefix can be: whole segments, with or without "/".
func PrefixesOf(path string) iter.Seq[string] {
	return func(yield func(string) bool) {
		for end := 1; end <= len(path); end++ {
			isWhole := end == len(path) || path[end] == '/' || path[end-1] == '/'
			if isWhole && !yield(path[:end]) {
				return
			}
		}
	}
}

// IsStop reports whether this is no redirect, but a prefix whose URLs no later row may take, since they are gone or
// go by a pattern.
func (r Redirect) IsStop() bool { return r.To == "" }

// prefixMark follows the encoded From of a prefix. No other has it, since rules with a pattern are skipped.
const prefixMark = "*"

// EncodeRedirects returns a file's redirects as a piece to follow those of [URLs.Encode].
func EncodeRedirects(redirects []Redirect) []byte {
	var out []byte
	for _, redirect := range redirects {
		if redirect.IsPrefix {
			redirect.From += prefixMark
		}
		out = appendString(out, redirect.From)
		out = appendString(out, redirect.To)
	}
	return out
}

// DecodeMap reads a list and the redirects after it, if it has any. The results share data, which must not change
// afterwards.
func DecodeMap(data []byte) (*URLs, []Redirect, error) {
	d := decoder{data: data}
	urls := d.urls()
	var redirects []Redirect
	for len(d.data) > 0 && d.err == nil {
		from, isPrefix := strings.CutSuffix(d.string(), prefixMark)
		redirects = append(redirects, Redirect{from, d.string(), isPrefix})
	}
	return &urls, redirects, d.err
}
