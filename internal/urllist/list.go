// Package urllist holds long lists of URLs, and knows when two spellings are one URL.
package urllist

import (
	"strings"

	"github.com/robotslab/robotslab/internal/packed"
	"github.com/robotslab/robotslab/robots"
)

// List is a list of URLs, parsed once so that it can be judged after every edit. It holds no pointer for each URL,
// which keeps a million of them cheap for the garbage collector.
type List struct {
	*packed.URLs       // Weights, InSitemap and Noindex are nil, or have one entry for each URL
	Hits         []int // by crawlers, on each URL; nil without a log

	entries   []entry
	respelled strings.Builder // the paths that differ from how the list spells them
	origins   originCounter
	sites     []Site

	orders   map[Order][]int32
	searched string
	found    []bool
}

type entry struct {
	start, end         uint32 // of the URL in Text
	pathStart, pathEnd uint32 // of its path in Text followed by respelled
	origin             int32  // index into origins, or -1 if it is no URL
}

// New parses the URLs. One that is invalid keeps its place.
func New(urls *packed.URLs) *List {
	l := &List{URLs: urls, entries: make([]entry, 0, urls.Count), orders: map[Order][]int32{}}
	var parser robots.URLParser
	start := 0
	for _, text := range urls.All() {
		e := entry{start: uint32(start), end: uint32(start + len(text)), origin: -1}
		start += len(text) + len("\n")
		path, err := parser.Parse(text)
		if err == nil {
			e.origin = l.origins.add(parser.Origin)
			e.pathEnd = e.end
			if !strings.HasSuffix(text, path) {
				l.respelled.WriteString(path)
				e.pathEnd = uint32(len(urls.Text) + l.respelled.Len())
			}
			e.pathStart = e.pathEnd - uint32(len(path))
		}
		l.entries = append(l.entries, e)
	}
	l.sites = l.origins.commonestFirst()
	return l
}

// Of returns a list of the URLs, in their order. A line break within one makes it invalid.
func Of(urls []string) *List {
	var text strings.Builder
	for _, url := range urls {
		text.WriteString(strings.ReplaceAll(url, "\n", "\r"))
		text.WriteByte('\n')
	}
	return New(&packed.URLs{Text: text.String(), Count: len(urls)})
}

// PlacedOn returns the list with an origin before each bare path.
func (l *List) PlacedOn(origin robots.Origin) *List {
	urls, start := make([]string, l.Len()), origin.String()
	for i := range urls {
		urls[i] = l.URL(i)
		if at := l.OriginIndex(i); at >= 0 && l.Origins()[at].Origin.Host == "" {
			urls[i] = start + l.Path(i)
		}
	}
	placed := Of(urls)
	facts := *l.URLs
	facts.Text = placed.Text
	placed.URLs, placed.Hits = &facts, l.Hits
	return placed
}

// Parse reads URLs as they are typed or pasted, one on a line. Blank lines are dropped. Of a row pasted from a
// spreadsheet, the first cell that is a URL counts.
func Parse(text string) *List {
	isLineEnd := func(c rune) bool { return c == '\n' || c == '\r' }
	var urls []string
	for line := range strings.FieldsFuncSeq(strings.TrimPrefix(text, robots.BOM), isLineEnd) {
		line = strings.TrimSpace(line)
		if strings.Contains(line, "\t") {
			line = urlCell(strings.Split(line, "\t"))
		}
		if line != "" {
			urls = append(urls, line)
		}
	}
	return Of(urls)
}

func urlCell(cells []string) string {
	for _, cell := range cells {
		_, err := robots.ParseURL(cell)
		if err == nil && strings.Contains(cell, "/") {
			return strings.TrimSpace(cell)
		}
	}
	return cells[0]
}

// Len returns the number of URLs, invalid ones included.
func (l *List) Len() int { return len(l.entries) }

// URL returns URL i as the list spells it.
func (l *List) URL(i int) string { return l.Text[l.entries[i].start:l.entries[i].end] }

// Path returns the [robots.URL.Path] of URL i, or "" if it is invalid.
func (l *List) Path(i int) string {
	e := &l.entries[i]
	textLength := uint32(len(l.Text))
	if e.pathEnd > textLength {
		return l.respelled.String()[e.pathStart-textLength : e.pathEnd-textLength]
	}
	return l.Text[e.pathStart:e.pathEnd]
}

// Origins returns the distinct origins as they were parsed, the zero Origin of bare paths among them.
func (l *List) Origins() []Site { return l.origins.found }

// OriginIndex returns the place in Origins of the origin of URL i, or -1 if it is invalid.
func (l *List) OriginIndex(i int) int { return int(l.entries[i].origin) }

// Weight returns the clicks, or the like, of URL i; 0 in a list without any.
func (l *List) Weight(i int) float64 {
	if l.Weights == nil {
		return 0
	}
	return l.Weights[i]
}

// HitsOn returns the crawlers' hits on URL i; 0 without a log.
func (l *List) HitsOn(i int) int {
	if l.Hits == nil {
		return 0
	}
	return l.Hits[i]
}

// Sites returns the sites that the URLs name, the commonest first.
func (l *List) Sites() []Site { return l.sites }
