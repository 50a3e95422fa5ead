package urllist

import (
	"cmp"
	"strconv"
	"strings"

	"github.com/robotslab/robotslab/internal/order"
)

// Order is a way to sort a list. Any other value is the list's own order.
type Order string

// The orders.
const (
	ByURL    Order = "url"
	ByWeight Order = "weight" // the greatest first
	ByHits   Order = "hits"   // likewise
)

// Sorted returns all indexes in an order. Do not change them: they are kept, since no edit of the file affects them.
func (l *List) Sorted(by Order) []int32 {
	if l.orders[by] != nil {
		return l.orders[by]
	}
	compare := func(_, _ int32) int { return 0 }
	switch by {
	case ByURL:
		compare = func(a, b int32) int { return strings.Compare(l.URL(int(a)), l.URL(int(b))) }
	case ByWeight:
		compare = func(a, b int32) int { return cmp.Compare(l.Weight(int(b)), l.Weight(int(a))) }
	case ByHits:
		compare = func(a, b int32) int { return l.HitsOn(int(b)) - l.HitsOn(int(a)) }
	}
	l.orders[by] = order.Indexes(l.Len(), compare)
	return l.orders[by]
}

// Search returns which URLs hold the text, in any letter case and however either is percent-encoded; nil for no text.
func (l *List) Search(text string) []bool {
	text = strings.TrimSpace(text)
	if text == "" {
		return nil
	}
	if text == l.searched {
		return l.found
	}
	l.searched, l.found = text, make([]bool, l.Len())
	// Half of an escape, or of a letter's escapes, is found only in the encoded form.
	asTyped, decoded := strings.ToLower(text), searchForm(text)
	hasEscape := strings.Contains(text, "%")
	for i := range l.found {
		l.found[i] = strings.Contains(searchForm(l.URL(i)), decoded) ||
			hasEscape && (strings.Contains(strings.ToLower(l.URL(i)), asTyped) ||
				strings.Contains(strings.ToLower(l.Path(i)), asTyped))
	}
	return l.found
}

// searchForm decodes what a request has to encode, which is spaces and non-ASCII bytes, and lowers the letters.
func searchForm(text string) string {
	if !strings.Contains(text, "%") {
		return strings.ToLower(text)
	}
	decoded := make([]byte, 0, len(text))
	for i := 0; i < len(text); i++ {
		c := text[i]
		if c == '%' && i+2 < len(text) {
			value, err := strconv.ParseUint(text[i+1:i+3], 16, 8)
			if err == nil && (value == ' ' || value >= 0x80) {
				c = byte(value)
				i += 2
			}
		}
		decoded = append(decoded, c)
	}
	return strings.ToLower(string(decoded))
}

// Matcher returns a test of whether a part of a URL holds the text, in any letter case, percent-encoded or not.
func Matcher(text string) func(part string) bool {
	wanted := searchForm(text)
	return func(part string) bool { return wanted == "" || strings.Contains(searchForm(part), wanted) }
}
