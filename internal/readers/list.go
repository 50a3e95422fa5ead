package readers

import (
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/robotslab/robotslab/internal/intern"
	"github.com/robotslab/robotslab/internal/packed"
)

// list gathers the distinct URLs of the members that are parts of one export. Their weights add up.
type list struct {
	key        string // what its members have in common, such as their header
	members    []int
	urls       intern.Table
	hasPaths   bool
	weightName string
	weights    []float64
	facts      []fact
}

type fact uint8

const (
	inSitemap fact = 1 << iota
	noindex
)

// listFor returns the list of the member that is being read.
func (im *importer) listFor(key, weightName string) *list {
	at := slices.IndexFunc(im.lists, func(l *list) bool { return l.key == key && l.weightName == weightName })
	if at < 0 {
		at = len(im.lists)
		im.lists = append(im.lists, &list{key: key, weightName: weightName})
	}
	l := im.lists[at]
	l.members = append(l.members, len(im.report.Members))
	return l
}

// notTaken is the place of a URL that was skipped.
const notTaken = -1

// take counts a row, and returns the place of its URL in the list.
func (im *importer) take(l *list, url string, facts fact) (int, error) {
	why := flawOf(url)
	if why != nil {
		im.report.skip(*why, url)
		return notTaken, nil
	}
	im.report.Rows++
	im.taken++
	at := l.urls.Add(url)
	if at < len(l.facts) {
		l.facts[at] |= facts
		return at, nil
	}
	if at >= packed.MaxURLs {
		return notTaken, packed.ErrTooManyURLs
	}
	l.hasPaths = l.hasPaths || url[0] == '/'
	l.facts = append(l.facts, facts)
	if l.weightName != "" {
		l.weights = append(l.weights, 0)
	}
	return at, nil
}

// flawOf returns why a text cannot be taken as a URL, or nil.
func flawOf(url string) *Skip {
	switch {
	case url == "":
		return &skipEmpty
	case urlStrength(url) == notURL:
		return &skipNotURL
	case url[len(url)-1] == '"' && strings.Count(url, `"`)%2 == 1:
		return &skipBrokenURL
	}
	hasNonASCII, hasControl := unusualBytes(url)
	switch {
	case hasNonASCII && (!utf8.ValidString(url) || strings.Contains(url, string(utf8.RuneError))):
		return &skipEncoding
	case hasControl:
		return &skipBrokenURL
	default:
		return nil
	}
}

// unusualBytes reports whether a text has bytes past ASCII, and below the space. It takes sixteen bytes a step.
func unusualBytes(text string) (hasNonASCII, hasControl bool) {
	const padding = "                "
	if len(text) < len(padding) {
		text += padding
	}
	var high, low uint64
	for i := 0; i < len(text); i += 16 {
		at := min(i, len(text)-16)
		a, b := wordAt(text, at), wordAt(text, at+8)
		high |= a | b
		low |= (a-' '*eachByte)&^a | (b-' '*eachByte)&^b
	}
	return high&highBits != 0, low&highBits != 0
}

// reserve makes room for so many more URLs. In WebAssembly, the steps of a list that grows take as much memory again
// as the list.
func (l *list) reserve(count, bytes int) {
	l.urls.Reserve(count, bytes)
	l.facts = slices.Grow(l.facts, count)
	if l.weightName != "" {
		l.weights = slices.Grow(l.weights, count)
	}
}

func (l *list) packed() *packed.URLs {
	return &packed.URLs{
		Text: l.urls.Text(), Count: l.urls.Len(),
		WeightName: l.weightName, WeightRank: weightRank(l.weightName), Weights: l.weights,
		InSitemap: l.flags(inSitemap), Noindex: l.flags(noindex),
	}
}

func (l *list) flags(wanted fact) []bool {
	if !slices.ContainsFunc(l.facts, func(facts fact) bool { return facts&wanted != 0 }) {
		return nil
	}
	flags := make([]bool, len(l.facts))
	for i, facts := range l.facts {
		flags[i] = facts&wanted != 0
	}
	return flags
}
