package urllist

import (
	"slices"
	"strings"

	"github.com/robotslab/robotslab/robots"
)

// Home returns the origin that a file is taken to govern: the one given, or else the commonest of the sites. With
// neither, it is the zero Origin, which covers every URL. The file may be nil.
//
// In a migration the commonest site is often not the file's. So the domain that the file's Sitemap lines name comes
// first. Of its sites, the one that they name needs half as many URLs as the commonest, since a subdomain's file often
// names the main site's sitemap.
func Home(given robots.Origin, file *robots.File, sites []Site) robots.Origin {
	if given.Host != "" || len(sites) == 0 {
		return given
	}
	commonest := sites[0].Origin
	if file == nil || len(sites) == 1 {
		return commonest
	}
	named := SitemapDomains(file)
	first := slices.IndexFunc(sites, func(site Site) bool { return named[DomainOf(site.Origin.Host)] })
	if first < 0 {
		return commonest
	}
	for _, site := range sites[first:] {
		if 2*site.URLs >= sites[first].URLs && hasSitemapOn(file, site.Origin) {
			return site.Origin
		}
	}
	return sites[first].Origin
}

func hasSitemapOn(file *robots.File, origin robots.Origin) bool {
	return slices.ContainsFunc(file.Sitemaps(robots.Google), func(sitemap robots.Record) bool {
		return strings.HasPrefix(sitemap.Value, origin.String()+"/")
	})
}

// SitemapDomains returns the domains that a file's Sitemap lines name.
func SitemapDomains(file *robots.File) map[string]bool {
	domains := map[string]bool{}
	for _, sitemap := range file.Sitemaps(robots.Google) {
		if url, err := robots.ParseURL(sitemap.Value); err == nil {
			domains[DomainOf(url.Origin.Host)] = true
		}
	}
	return domains
}

// secondLevels stand before a country's ending, as in "co.uk". The Public Suffix List is too large for the download.
var secondLevels = []string{"ac", "co", "com", "edu", "go", "gob", "gouv", "gov", "ne", "net", "or", "org"}

// DomainOf returns a host without its subdomains.
func DomainOf(host string) string {
	labels := strings.Split(host, ".")
	start := max(len(labels)-2, 0)
	if start > 0 && len(labels[start+1]) == len("uk") && slices.Contains(secondLevels, labels[start]) {
		start--
	}
	return strings.Join(labels[start:], ".")
}

// IsOnHome reports whether a URL at origin is on home. A bare path always is, and a home without a name has no others.
func IsOnHome(origin, home robots.Origin) bool {
	return origin.Host == "" || home.Host != "" && home.Covers(origin)
}
