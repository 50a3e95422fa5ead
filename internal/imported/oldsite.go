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
	paths := map[string]bool{}
	toHome, toSamePath := 0, 0
	for _, redirect := range redirects {
		if !isBare(redirect.From) || isBare(redirect.To) {
			continue
		}
		from, fromErr := robots.ParseURL(redirect.From)
		to, toErr := robots.ParseURL(redirect.To)
		if fromErr != nil || toErr != nil || !home.Covers(to.Origin) {
			continue
		}
		toHome++
		paths[from.Path] = true
		if from.Path == to.Path {
			toSamePath++
		}
	}
	if toHome*2 <= len(redirects) {
		return ""
	}
	earner := earnerOf(home, list, paths)
	if earner == "" && toSamePath*2 > len(redirects) {
		return UnnamedSite // "/a" to "https://new.example/a" is no loop.
	}
	return earner
}

// earnerOf returns the site where most of the paths have clicks, if it also has more clicks than home, or else "".
func earnerOf(home robots.Origin, list *urllist.List, paths map[string]bool) string {
	type evidence struct {
		paths  int
		weight float64
	}
	var atHome evidence
	origins := list.Origins()
	others := make([]evidence, len(origins))
	for i, weight := range list.Weights {
		at := list.OriginIndex(i)
		if at < 0 || weight <= 0 {
			continue
		}
		found := &others[at]
		if origins[at].Origin.Host == "" || home.Covers(origins[at].Origin) {
			found = &atHome
		}
		found.weight += weight
		if paths[list.Path(i)] {
			found.paths++
		}
	}
	earner, most := "", atHome.paths
	for at, other := range others {
		if other.paths > most && other.weight > atHome.weight {
			earner, most = origins[at].Origin.WithScheme().String(), other.paths
		}
	}
	return earner
}
