// Package redirects holds the redirect maps of a migration against robots.txt files. A crawler checks each URL of a
// chain before it requests it, so one blocked URL hides all that follow.
package redirects

import (
	"strings"

	"github.com/robotslab/robotslab/internal/imported"
	"github.com/robotslab/robotslab/internal/packed"
	"github.com/robotslab/robotslab/internal/urllist"
	"github.com/robotslab/robotslab/robots"
)

// none stands for no page.
const none = -1

// Map is the redirects of several files, joined into chains. Its pages are numbered.
type Map struct {
	// Overridden counts the redirects that never apply, since an earlier one sends the same page elsewhere.
	Overridden int

	pages   *urllist.List
	weights []float64
	next    []int32 // where each page redirects to, or none
	sources []int32 // the pages that redirect: the maps' in their order, and then the list's
	named   int     // how many of them are the maps'
}

// builder makes a Map.
type builder struct {
	Map
	numbers  *urllist.Pages
	prefixes prefixes
	isSource []bool
}

// New joins the maps of [imported.Pages]. The weights are those of the same pages in list, whose URLs are followed too
// where a prefix redirects them. As on a server, the first redirect that fits a page wins.
func New(home robots.Origin, list *urllist.List, maps ...[]packed.Redirect) *Map {
	b := &builder{numbers: urllist.NewPages(home), prefixes: prefixes{home: home}}
	for _, redirects := range maps {
		for _, redirect := range redirects {
			b.addRedirect(redirect)
		}
	}
	b.named = len(b.sources)
	if b.prefixes.rules != nil {
		b.followPrefixes(list)
	}
	b.pages = urllist.Of(b.numbers.Spellings())
	b.weights = make([]float64, len(b.next))
	for i, weight := range list.Weights {
		page := b.numbers.Number(list.URL(i))
		if page < len(b.weights) {
			b.weights[page] = weight
		}
	}
	m := b.Map // The rest of the builder can go.
	return &m
}

func (b *builder) number(url string) int32 {
	page := b.numbers.Number(url)
	if page == len(b.next) {
		b.next = append(b.next, none)
		b.isSource = append(b.isSource, false)
	}
	return int32(page)
}

func (b *builder) addSource(page int32) {
	if !b.isSource[page] {
		b.isSource[page] = true
		b.sources = append(b.sources, page)
	}
}

func (b *builder) addRedirect(redirect packed.Redirect) {
	if redirect.IsImplied() {
		b.prefixes.add(redirect)
		return
	}
	earlier, target := b.prefixes.find(redirect.From)
	if earlier != nil && earlier.IsStop() {
		b.Overridden++
		return
	}
	from := b.number(redirect.From)
	b.addSource(from)
	if earlier == nil {
		target = redirect.To
	}
	if b.next[from] == none {
		to := b.number(target)
		b.next[from] = to
	}
	if b.next[from] != b.number(redirect.To) {
		b.Overridden++
	}
	if redirect.IsPrefix || redirect.KeepsQuery {
		b.prefixes.add(redirect)
	}
}

// Sources returns every URL that redirects.
func (m *Map) Sources() []string {
	var urls []string
	for from, to := range m.next {
		if to != none {
			urls = append(urls, m.pages.URL(from))
		}
	}
	return urls
}

// Heirs returns the URLs on the way from each old URL that a map names or that has a weight, each once.
func (m *Map) Heirs() []string {
	var urls []string
	isHeir := make([]bool, len(m.next))
	for i, source := range m.sources {
		if i >= m.named && m.weights[source] <= 0 {
			continue
		}
		for page := m.next[source]; page != none && !isHeir[page]; page = m.next[page] {
			isHeir[page] = true
			urls = append(urls, m.pages.URL(int(page)))
		}
	}
	return urls
}

// url returns a page as the maps spell it.
func (m *Map) url(page int32) string {
	return strings.TrimPrefix(m.pages.URL(int(page)), imported.UnnamedSite)
}
