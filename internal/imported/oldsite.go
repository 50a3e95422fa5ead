package imported

import (
	"cmp"
	"slices"
	"strings"

	"github.com/robotslab/robotslab/internal/packed"
	"github.com/robotslab/robotslab/internal/urllist"
	"github.com/robotslab/robotslab/robots"
)

// UnnamedSite stands for the old site of a map that does not name it. No real site has this host (RFC 6761).
const UnnamedSite = "https://old-site.invalid"

// placed returns a redirect map with its site before each bare path that is not on home. all is the pages of all files.
// A path on UnnamedSite stays bare among the URLs, which users see.
func (l List) placed(home robots.Origin, all *urllist.List) List {
	oldSite := oldSiteOf(home, all, l.Redirects)
	redirects := slices.Clone(l.Redirects)
	whole := map[string]string{}
	put := func(path *string, site string) {
		if site == "" || !isBare(*path) {
			return
		}
		if site != UnnamedSite {
			whole[*path] = site + *path
		}
		*path = site + *path
	}
	for i := range redirects {
		redirect := &redirects[i]
		put(&redirect.From, oldSite)
		if isBare(redirect.To) { // A browser puts it on the site that redirects to it.
			put(&redirect.To, otherSiteOf(home, redirect.From))
		}
	}
	return List{respelled(l.URLs, whole), redirects}
}

func isBare(url string) bool { return strings.HasPrefix(url, "/") && !strings.HasPrefix(url, "//") }

// otherSiteOf returns what stands before the path of a URL, or "" if it is on home or invalid.
func otherSiteOf(home robots.Origin, text string) string {
	url, err := robots.ParseURL(text)
	if err != nil || url.Origin.Host == "" || home.Host != "" && home.Covers(url.Origin) {
		return ""
	}
	return packed.Spelling(robots.URL{Origin: url.Origin})
}

// respelled returns the list with other spellings for some of its URLs, or the list itself if there are none.
func respelled(list *packed.URLs, spellings map[string]string) *packed.URLs {
	if len(spellings) == 0 {
		return list
	}
	var text strings.Builder
	for _, url := range list.All() {
		text.WriteString(cmp.Or(spellings[url], url))
		text.WriteByte('\n')
	}
	changed := *list
	changed.Text = text.String()
	return &changed
}

// oldSiteOf returns the site that serves a map's bare paths, or "" for home. A map that mostly leads from bare paths to
// whole URLs on home may be home's own, so it takes evidence to put it elsewhere.
func oldSiteOf(home robots.Origin, list *urllist.List, redirects []packed.Redirect) string {
	old := oldSide{paths: map[string]bool{}, targets: map[string]bool{}}
	rows, toHome, toSamePath := 0, 0, 0
	for _, redirect := range redirects {
		if redirect.IsStop() {
			continue
		}
		rows++
		if !isBare(redirect.From) || isBare(redirect.To) {
			continue
		}
		from, fromErr := robots.ParseURL(redirect.From)
		to, toErr := robots.ParseURL(redirect.To)
		if fromErr != nil || toErr != nil || !home.Covers(to.Origin) {
			old.targets[redirect.To] = true
			continue
		}
		toHome++
		old.paths[from.Path] = old.paths[from.Path] || redirect.IsPrefix
		if from.Path == to.Path {
			toSamePath++
		}
	}
	if toHome*2 <= rows {
		return ""
	}
	isElsewhere := toSamePath*2 > rows // "/a" to "https://new.example/a" is no loop.
	listed := old.siteIn(list, home, isElsewhere)
	if listed == "" && isElsewhere {
		return UnnamedSite
	}
	return listed
}

// oldSide is what a map shows of the site that it is for.
type oldSide struct {
	paths   map[string]bool // that it redirects to home, and whether each is a prefix
	targets map[string]bool // on other sites, which are not its own for that
}

func (o oldSide) has(path string) bool {
	if _, isNamed := o.paths[path]; isNamed {
		return true
	}
	path, _, _ = strings.Cut(path, "?")
	for prefix := range packed.PrefixesOf(path) {
		if o.paths[prefix] {
			return true
		}
	}
	return false
}

// siteIn returns the other site where the list has most of the paths, or "" if home has as many with clicks. Sites
// of one domain share paths by chance, so those must also have more clicks than home. With isElsewhere, home is out.
func (o oldSide) siteIn(list *urllist.List, home robots.Origin, isElsewhere bool) string {
	type evidence struct {
		paths  int
		weight float64
	}
	var atHome evidence
	origins := list.Origins()
	others := make([]evidence, len(origins))
	for i := range list.Len() {
		at := list.OriginIndex(i)
		if at < 0 || o.targets[list.URL(i)] {
			continue
		}
		found := &others[at]
		if origins[at].Origin.Host == "" || home.Covers(origins[at].Origin) {
			if isElsewhere || list.Weight(i) <= 0 { // The map's own URLs are in the list too.
				continue
			}
			found = &atHome
		}
		found.weight += list.Weight(i)
		if o.has(list.Path(i)) {
			found.paths++
		}
	}
	site, most := "", atHome.paths
	for at, other := range others {
		origin := origins[at].Origin
		isApart := urllist.DomainOf(origin.Host) != urllist.DomainOf(home.Host)
		if other.paths > most && (isApart || other.weight > atHome.weight) {
			site, most = origin.WithScheme().String(), other.paths
		}
	}
	return site
}
