package urllist

import (
	"slices"

	"github.com/robotslab/robotslab/internal/order"
	"github.com/robotslab/robotslab/internal/packed"
	"github.com/robotslab/robotslab/robots"
)

// Site is an origin and how many of a list's URLs are there.
type Site struct {
	Origin robots.Origin
	URLs   int
}

// SitesOf is [List.Sites] for lists that are not parsed yet.
func SitesOf(lists ...*packed.URLs) []Site {
	var counter originCounter
	var parser robots.URLParser
	for _, list := range lists {
		for _, text := range list.All() {
			if _, err := parser.Parse(text); err == nil {
				counter.add(parser.Origin)
			}
		}
	}
	return counter.commonestFirst()
}

// originCounter numbers and counts origins. Most URLs have the origin of the one before.
type originCounter struct {
	found   []Site
	indexes map[robots.Origin]int32
	last    int32
}

func (c *originCounter) add(origin robots.Origin) int32 {
	if len(c.found) == 0 || c.found[c.last].Origin != origin {
		c.last = c.indexOf(origin)
	}
	c.found[c.last].URLs++
	return c.last
}

func (c *originCounter) indexOf(origin robots.Origin) int32 {
	if index, ok := c.indexes[origin]; ok {
		return index
	}
	if c.indexes == nil {
		c.indexes = map[robots.Origin]int32{}
	}
	c.indexes[origin] = int32(len(c.found))
	c.found = append(c.found, Site{Origin: origin})
	return c.indexes[origin]
}

// commonestFirst counts a host that is typed without its scheme toward the same host with one.
func (c *originCounter) commonestFirst() []Site {
	sites := slices.DeleteFunc(slices.Clone(c.found), func(site Site) bool { return site.Origin.Scheme == "" })
	ofHost := map[string]int{}
	for i, site := range slices.Backward(sites) {
		if _, ok := ofHost[site.Origin.Host]; !ok || site.Origin.Scheme == "https" {
			ofHost[site.Origin.Host] = i
		}
	}
	for _, site := range c.found {
		if site.Origin.Scheme != "" || site.Origin.Host == "" {
			continue
		}
		i, ok := ofHost[site.Origin.Host]
		if ok && sites[i].Origin.Covers(site.Origin) {
			sites[i].URLs += site.URLs
			continue
		}
		ofHost[site.Origin.Host] = len(sites)
		sites = append(sites, Site{site.Origin.WithScheme(), site.URLs})
	}
	order.By(sites, func(a, b Site) int { return b.URLs - a.URLs })
	return sites
}
