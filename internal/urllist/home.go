package urllist

import (
	"slices"
	"strings"

	"github.com/robotslab/robotslab/robots"
)

// Home returns the origin that a file is taken to govern: the one given, or else the commonest of the sites. With
// neither, it is the zero Origin, which covers every URL. The file may be nil.
//
// In a migration the commonest site is often not the file's. So a site that the file's Sitemap lines name comes first,
// unless it is on the same domain: a subdomain's file often names the main site's sitemap.
func Home(given robots.Origin, file *robots.File, sites []Site) robots.Origin {
	if given.Host != "" || len(sites) == 0 {
		return given
	}
	commonest := sites[0].Origin
	if file == nil || len(sites) == 1 {
		return commonest
	}
	named := map[string]bool{}
	for _, sitemap := range file.Sitemaps(robots.Google) {
		if url, err := robots.ParseURL(sitemap.Value); err == nil {
			named[domainOf(url.Origin.Host)] = true
		}
	}
	first := slices.IndexFunc(sites, func(site Site) bool { return named[domainOf(site.Origin.Host)] })
	return sites[max(first, 0)].Origin
}

// domainOf returns the last two labels of a host, or three for an ending such as "co.uk".
func domainOf(host string) string {
	labels := strings.Split(host, ".")
	count := 2
	if len(labels) > 2 && len(labels[len(labels)-1]) == len("uk") && len(labels[len(labels)-2]) <= len("com") {
		count = 3
	}
	return strings.Join(labels[max(0, len(labels)-count):], ".")
}
