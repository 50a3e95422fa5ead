package urllist

import (
	"strconv"
	"strings"
	"unsafe"

	"github.com/robotslab/robotslab/internal/intern"
	"github.com/robotslab/robotslab/internal/packed"
	"github.com/robotslab/robotslab/robots"
)

// Merge joins lists into one in which each page stands once, in its first spelling that names the host, or else its
// first. Two URLs are one page if they have the same origin and the same [robots.URL.Path]. A bare path is on home,
// unless that is the zero Origin. No list may have a URL twice in one spelling.
//
// Within a list the weights of a page add up. Between lists the greatest counts, since exports often overlap. Weights
// of different kinds are never mixed: only the most telling kind is kept.
func Merge(home robots.Origin, lists ...*packed.URLs) (*packed.URLs, error) {
	m := newMerger(home, lists)
	if len(lists) == 1 && m.isUniform(lists[0]) {
		return lists[0], nil
	}
	m.reserve(lists)
	for _, list := range lists {
		if err := m.add(list); err != nil {
			return nil, err
		}
	}
	if len(lists) == 1 && len(m.spellings) == lists[0].Count {
		return lists[0], nil
	}
	return m.result(), nil
}

// isUniform reports whether every URL is in normal form after one spelling of its origin, as in most exports. No two
// of those are the same page.
func (m *merger) isUniform(list *packed.URLs) bool {
	spellings := map[string]string{} // of the origins, by their prefixes
	var last string
	for i, text := range list.All() {
		path, err := m.parser.Parse(text)
		if err != nil || !strings.HasSuffix(text, path) {
			return false
		}
		own := text[:len(text)-len(path)]
		if i > 0 && own == last {
			continue
		}
		prefix := m.prefixOf(m.parser.Origin)
		if earlier, ok := spellings[prefix]; ok && earlier != own {
			return false
		}
		spellings[prefix], last = own, own
	}
	return true
}

type merger struct {
	home   robots.Origin
	parser robots.URLParser
	// A page's identity is its path after a short prefix that stands for its origin.
	prefixes   map[robots.Origin]string
	identities intern.Table
	identity   []byte // of the URL last placed

	// Most URLs have the origin of the one before.
	lastOrigin robots.Origin
	lastPrefix string

	spellings []string
	isBare    []bool // the spelling names no host
	out       packed.URLs
}

// newMerger returns an empty merger for the most telling kind of weight among the lists.
func newMerger(home robots.Origin, lists []*packed.URLs) *merger {
	m := &merger{home: home, prefixes: map[robots.Origin]string{}}
	for _, list := range lists {
		if list.WeightName != "" && (m.out.WeightName == "" || list.WeightRank < m.out.WeightRank) {
			m.out.WeightName, m.out.WeightRank = list.WeightName, list.WeightRank
		}
	}
	return m
}

// reserve makes room for the pages of the longest list.
func (m *merger) reserve(lists []*packed.URLs) {
	count, bytes := 0, 0
	for _, list := range lists {
		count, bytes = max(count, list.Count), max(bytes, len(list.Text))
	}
	m.identities.Reserve(count, bytes)
	m.spellings, m.isBare = make([]string, 0, count), make([]bool, 0, count)
}

// prefixOf returns what stands for an origin in an identity, which for home is nothing.
func (m *merger) prefixOf(origin robots.Origin) string {
	if IsOnHome(origin, m.home) {
		return ""
	}
	origin = origin.WithScheme()
	if m.prefixes[origin] == "" {
		m.prefixes[origin] = strconv.Itoa(len(m.prefixes))
	}
	return m.prefixes[origin]
}

// identityOf returns an identity that lasts until the next call.
func (m *merger) identityOf(text string) (identity string, isBare bool) {
	path, err := m.parser.Parse(text)
	if err != nil {
		return "invalid " + text, false
	}
	origin := m.parser.Origin
	if origin != m.lastOrigin {
		m.lastOrigin, m.lastPrefix = origin, m.prefixOf(origin)
	}
	m.identity = append(m.identity[:0], m.lastPrefix...)
	m.identity = append(m.identity, path...)
	return unsafe.String(unsafe.SliceData(m.identity), len(m.identity)), origin.Host == ""
}

// place returns the index of a URL's page, and adds the page if it is new.
func (m *merger) place(text string) int {
	identity, isBare := m.identityOf(text)
	at := m.identities.Add(identity)
	switch {
	case at == len(m.spellings):
		m.spellings = append(m.spellings, text)
		m.isBare = append(m.isBare, isBare)
	case m.isBare[at] && !isBare:
		m.spellings[at], m.isBare[at] = text, false
	}
	return at
}

func (m *merger) placeAll(list *packed.URLs) []int32 {
	places := make([]int32, list.Count)
	for i, text := range list.All() {
		places[i] = int32(m.place(text))
	}
	return places
}

func (m *merger) add(list *packed.URLs) error {
	places := m.placeAll(list)
	count := len(m.spellings)
	if count > packed.MaxURLs {
		return packed.ErrTooManyURLs
	}
	m.out.InSitemap = mergeFlags(m.out.InSitemap, list.InSitemap, places, count)
	m.out.Noindex = mergeFlags(m.out.Noindex, list.Noindex, places, count)
	if m.out.WeightName == "" {
		return nil
	}
	sums := make([]float64, count)
	if list.WeightName == m.out.WeightName {
		for i, weight := range list.Weights {
			sums[places[i]] += weight
		}
	}
	for at, earlier := range m.out.Weights {
		sums[at] = max(sums[at], earlier)
	}
	m.out.Weights = sums
	return nil
}

// mergeFlags returns a flag for each of count pages, or nil while no list has had any.
func mergeFlags(merged, flags []bool, places []int32, count int) []bool {
	if merged == nil && flags == nil {
		return nil
	}
	merged = append(merged, make([]bool, count-len(merged))...)
	for i, flag := range flags {
		merged[places[i]] = merged[places[i]] || flag
	}
	return merged
}

func (m *merger) result() *packed.URLs {
	size := len(m.spellings)
	for _, spelling := range m.spellings {
		size += len(spelling)
	}
	var text strings.Builder
	text.Grow(size)
	for _, spelling := range m.spellings {
		text.WriteString(spelling)
		text.WriteByte('\n')
	}
	out := m.out
	out.Text, out.Count = text.String(), len(m.spellings)
	return &out
}
