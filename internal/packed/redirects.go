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
	// KeepsQuery says that From is redirected with any query, which goes along. That is true of every prefix.
	KeepsQuery bool `json:"-"`
	// IsAlias says that this repeats a row for another name of its server.
	IsAlias bool `json:"-"`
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

// IsImplied reports whether this is none of the file's own redirects, and only says what becomes of listed URLs.
func (r Redirect) IsImplied() bool { return r.IsStop() || r.IsAlias }

// The flags are encoded as marks around From. No From has a "*" of its own, since rules with a pattern are skipped.
const (
	prefixMark = "*"  // after it
	queryMark  = "?*" // after it
	aliasMark  = "*"  // before it
)

func (r Redirect) markedFrom() string {
	from := r.From
	if r.IsAlias {
		from = aliasMark + from
	}
	switch {
	case r.IsPrefix:
		return from + prefixMark
	case r.KeepsQuery:
		return from + queryMark
	default:
		return from
	}
}

func unmarked(from, to string) Redirect {
	r := Redirect{To: to}
	from, r.IsAlias = strings.CutPrefix(from, aliasMark)
	from, r.KeepsQuery = strings.CutSuffix(from, queryMark)
	r.From, r.IsPrefix = strings.CutSuffix(from, prefixMark)
	return r
}

// EncodeRedirects returns a file's redirects as a piece to follow those of [URLs.Encode].
func EncodeRedirects(redirects []Redirect) []byte {
	var out []byte
	for _, redirect := range redirects {
		out = appendString(out, redirect.markedFrom())
		out = appendString(out, redirect.To)
	}
	return out
}

// DecodeMap reads the joined pieces of [URLs.Encode], and the redirects after them if there are any. The results share
// data, which must not change afterwards.
func DecodeMap(data []byte) (*URLs, []Redirect, error) {
	d := decoder{data: data}
	urls := d.urls()
	var redirects []Redirect
	for len(d.data) > 0 && d.err == nil {
		redirects = append(redirects, unmarked(d.string(), d.string()))
	}
	return &urls, redirects, d.err
}
