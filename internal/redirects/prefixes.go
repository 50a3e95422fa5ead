package redirects

import (
	"slices"
	"strings"

	"github.com/robotslab/robotslab/internal/packed"
	"github.com/robotslab/robotslab/internal/urllist"
	"github.com/robotslab/robotslab/robots"
)

// prefixes is the redirects that also move the URLs under them, as Apache's do (mod_alias): "/old" to "/new" sends
// "/old/a?b" to "/new/a?b", and leaves "/older" alone.
type prefixes struct {
	home  robots.Origin
	rules map[robots.URL]*prefix // by the old URL
}

type prefix struct {
	rank int // the lowest of those that fit wins
	to   string
}

// split returns a URL without its query, and with the same origin for every spelling of that.
func (p *prefixes) split(text string) (url robots.URL, query string, ok bool) {
	url, err := robots.ParseURL(text)
	if url.Origin.Host == "" || p.home.Host != "" && p.home.Covers(url.Origin) {
		url.Origin = p.home
	}
	url.Origin = url.Origin.WithScheme()
	url.Path, query, _ = strings.Cut(url.Path, "?")
	return url, query, err == nil
}

func (p *prefixes) add(redirect packed.Redirect) {
	from, query, ok := p.split(redirect.From)
	if !ok || query != "" || p.rules[from] != nil {
		return
	}
	if p.rules == nil {
		p.rules = map[robots.URL]*prefix{}
	}
	p.rules[from] = &prefix{len(p.rules), redirect.To}
}

// find returns the rule that redirects a URL, or nil, and where to.
func (p *prefixes) find(text string) (first *prefix, target string) {
	if p.rules == nil {
		return nil, ""
	}
	url, query, ok := p.split(text)
	path := url.Path
	for end := 1; ok && end <= len(path); end++ {
		if end < len(path) && path[end] != '/' && path[end-1] != '/' {
			continue
		}
		rule := p.rules[robots.URL{Origin: url.Origin, Path: path[:end]}]
		if rule != nil && (first == nil || rule.rank < first.rank) {
			first, target = rule, rule.to+path[end:]
		}
	}
	if first != nil && query != "" && !strings.Contains(target, "?") {
		target += "?" + query
	}
	return first, target
}

// followPrefixes adds the listed URLs that a prefix redirects, and the redirects on the way from every old URL.
func (b *builder) followPrefixes(list *urllist.List) {
	named := int32(len(b.next))
	for i := range list.Len() {
		rule, _ := b.prefixes.find(list.URL(i))
		if rule == nil {
			continue
		}
		// A map's new URLs are in the list too, which alone does not make them old ones.
		page := b.number(list.URL(i))
		if page >= named || list.Weight(i) > 0 {
			b.addSource(page)
		}
	}
	for _, source := range b.sources {
		b.follow(source)
	}
}

// use is a rule, and the length of a URL that it redirected.
type use struct {
	rule   *prefix
	length int
}

// follow adds the redirects from one page on, as far as a crawler would go.
func (b *builder) follow(page int32) {
	uses := make([]use, 0, MaxHops+1)
	for range MaxHops + 1 {
		if b.next[page] == none {
			url := b.numbers.Spellings()[page]
			rule, target := b.prefixes.find(url)
			if rule == nil {
				return
			}
			// "/a" to "/a/b" never ends, although no URL comes twice.
			isGrowing := func(earlier use) bool { return earlier.rule == rule && earlier.length < len(url) }
			if slices.ContainsFunc(uses, isGrowing) {
				target = url
			}
			uses = append(uses, use{rule, len(url)})
			to := b.number(target)
			b.next[page] = to
		}
		page = b.next[page]
	}
}
