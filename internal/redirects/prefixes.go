package redirects

import (
	"strings"

	"github.com/robotslab/robotslab/internal/packed"
	"github.com/robotslab/robotslab/internal/urllist"
	"github.com/robotslab/robotslab/robots"
)

// prefixes is the redirects that also move the URLs under them, as Apache's do (mod_alias): "/old" to "/new" sends
// "/old/a?b" to "/new/a?b", and leaves "/older" alone. It also has those that move one path with any query.
type prefixes struct {
	home  robots.Origin
	rules map[robots.URL]*prefix // by the old URL
}

type prefix struct {
	packed.Redirect
	rank int // the lowest of those that fit wins
}

// split returns a URL without its query, and with the same origin for every spelling of that.
func (p *prefixes) split(text string) (url robots.URL, query string, ok bool) {
	url, err := robots.ParseURL(text)
	if urllist.IsOnHome(url.Origin, p.home) {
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
	p.rules[from] = &prefix{redirect, len(p.rules)}
}

// find returns the first rule that fits a URL, or nil, and where that leads, which for a stop is "".
func (p *prefixes) find(text string) (first *prefix, target string) {
	if p.rules == nil {
		return nil, ""
	}
	url, query, ok := p.split(text)
	if !ok {
		return nil, ""
	}
	for start := range packed.PrefixesOf(url.Path) {
		rule := p.rules[robots.URL{Origin: url.Origin, Path: start}]
		fits := rule != nil && (rule.IsPrefix || start == url.Path)
		if fits && (first == nil || rule.rank < first.rank) {
			first, target = rule, rule.To+url.Path[len(start):]
		}
	}
	if first == nil || first.IsStop() {
		return first, ""
	}
	if query != "" && !strings.Contains(target, "?") {
		target += "?" + query
	}
	return first, target
}

// isEndless reports whether a rule's target is longer than the URL and fits the same rule, as with "/a" to "/a/b".
func (p *prefixes) isEndless(rule *prefix, url, target string) bool {
	again, _ := p.find(target)
	if again != rule {
		return false
	}
	from, _, _ := p.split(url)
	to, _, _ := p.split(target)
	return len(to.Path) > len(from.Path)
}

// followPrefixes adds the listed URLs that a prefix redirects, and the redirects on the way from every old URL.
func (b *builder) followPrefixes(list *urllist.List) {
	named := int32(len(b.next))
	for i := range list.Len() {
		_, target := b.prefixes.find(list.URL(i))
		if target == "" {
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

// follow adds the redirects from one page on, as far as a crawler would go.
func (b *builder) follow(page int32) {
	for range MaxHops + 1 {
		if b.next[page] == none {
			url := b.numbers.Spellings()[page]
			rule, target := b.prefixes.find(url)
			if target == "" {
				return
			}
			to := b.number(target)
			b.next[page] = to
			if b.next[to] == none && b.prefixes.isEndless(rule, url, target) {
				b.next[to] = to // It is a loop, although no URL comes twice.
			}
		}
		page = b.next[page]
	}
}
