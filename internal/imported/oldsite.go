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
	if err != nil || urllist.IsOnHome(url.Origin, home) {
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

// oldSide is what a map shows of the site that serves its bare paths.
type oldSide struct {
	paths   map[string]bool // that it redirects to home, and whether each is a prefix
	targets map[string]bool // they are in the list too, but show nothing
	rows    int
	// isElsewhere says that it cannot be home, where "/a" to "https://home.example/a" would be a loop.
	isElsewhere bool
}

// oldSiteOf returns the site that serves a map's bare paths, or "" for home. A map that mostly leads from bare paths to
// whole URLs on home may be home's own, so it takes evidence to put it elsewhere.
func oldSiteOf(home robots.Origin, list *urllist.List, redirects []packed.Redirect) string {
	old := oldSide{paths: map[string]bool{}, targets: map[string]bool{}}
	toHome, toSamePath := 0, 0
	for _, redirect := range redirects {
		if redirect.IsImplied() {
			continue
		}
		old.rows++
		if !isBare(redirect.From) || isBare(redirect.To) {
			continue
		}
		old.targets[redirect.To] = true
		from, fromErr := robots.ParseURL(redirect.From)
		to, toErr := robots.ParseURL(redirect.To)
		if fromErr != nil || toErr != nil || !home.Covers(to.Origin) {
			continue
		}
		toHome++
		old.paths[from.Path] = old.paths[from.Path] || redirect.IsPrefix
		if from.Path == to.Path {
			toSamePath++
			old.isElsewhere = old.isElsewhere || redirect.IsPrefix
		}
	}
	if toHome*2 <= old.rows {
		return ""
	}
	old.isElsewhere = old.isElsewhere || toSamePath*2 > old.rows
	listed := old.siteIn(list, home)
	if listed == "" && old.isElsewhere {
		return UnnamedSite
	}
	return listed
}

func (o *oldSide) has(path string) bool {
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

// evidence is what a list has at one site.
type evidence struct {
	paths  int     // of the map's
	earns  bool    // one of those has a weight
	weight float64 // of all its URLs
}

// siteIn returns the other site where the list has more of the paths than at home, or "". One path without clicks is
// chance. Sites of one domain often share paths, so there it takes most of the map, and more clicks than home has.
func (o *oldSide) siteIn(list *urllist.List, home robots.Origin) string {
	var atHome evidence
	origins := list.Origins()
	others := make([]evidence, len(origins))
	for i := range list.Len() {
		at, weight := list.OriginIndex(i), list.Weight(i)
		if at < 0 || weight <= 0 && (origins[at].Origin.Host == "" || o.targets[list.URL(i)]) {
			continue // It may be there only because the map has it.
		}
		found := &others[at]
		if origins[at].Origin.Host == "" || home.Covers(origins[at].Origin) {
			found = &atHome
		}
		found.weight += weight
		if o.has(list.Path(i)) {
			found.paths++
			found.earns = found.earns || weight > 0
		}
	}
	if o.isElsewhere {
		atHome = evidence{}
	}
	site, most := "", atHome.paths
	for at, other := range others {
		origin := origins[at].Origin
		isApart := o.isElsewhere || urllist.DomainOf(origin.Host) != urllist.DomainOf(home.Host)
		isMain := other.paths*2 > o.rows && other.weight > atHome.weight
		if other.paths > most && (other.earns || other.paths > 1) && (isApart || isMain) {
			site, most = origin.WithScheme().String(), other.paths
		}
	}
	return site
}
