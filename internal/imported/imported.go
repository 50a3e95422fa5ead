// Package imported joins what was read from a user's exports, redirect maps and logs into one list of pages.
package imported

import (
	"slices"

	"github.com/robotslab/robotslab/internal/coded"
	"github.com/robotslab/robotslab/internal/packed"
	"github.com/robotslab/robotslab/internal/urllist"
	"github.com/robotslab/robotslab/robots"
)

// Files is what was read. Which URLs are one page depends on the site that bare paths are on, so the files are kept
// apart, and joined again when that changes. Do not change the fields after the first call of a method.
type Files struct {
	Lists []List
	Logs  []*packed.Log

	sites    []urllist.Site
	hasSites bool // they have been looked for
	joined   *Pages
}

// List is the URLs of one file and, if that is a redirect map, its redirects.
type List struct {
	URLs      *packed.URLs
	Redirects []packed.Redirect
}

// Pages is every page of the files once; see [urllist.Merge]. Those that only a log has come last.
type Pages struct {
	*urllist.List
	Home   robots.Origin       // of bare paths
	Maps   [][]packed.Redirect // for each list, with every URL on its own site
	Visits []Visits
	Notes  []string // for each list, what joining left out of it, or ""
}

// Visits is what one crawler requested in one log.
type Visits struct {
	Crawler string
	Pages   []int32
	Hits    []float64       // for each of Pages
	Answers []packed.Answer // whose URL is an index of Pages
}

var errTooManyTogether = coded.TooLarge.Errorf(
	"the imported files and the logs together have more than the limit of 2,000,000 URLs. Remove one of them")

// Sites returns the sites of the lists, or else of the logs, the commonest first.
func (f *Files) Sites() []urllist.Site {
	if f.hasSites {
		return f.sites
	}
	f.sites, f.hasSites = urllist.SitesOf(urlsOf(f.Lists)...), true
	if len(f.sites) == 0 {
		f.sites = urllist.SitesOf(f.requested()...)
	}
	return f.sites
}

// Pages joins the files, with bare paths on home.
func (f *Files) Pages(home robots.Origin) (*Pages, error) {
	if f.joined != nil && f.joined.Home == home {
		return f.joined, nil
	}
	f.joined = nil // The old pages can go before the new are made.
	pages, err := f.join(home, f.Lists)
	if err != nil {
		return nil, err
	}
	placed, hasMoved := slices.Clone(f.Lists), false
	for i, list := range f.Lists {
		placed[i] = list.placed(home, pages.List)
		hasMoved = hasMoved || placed[i].URLs != list.URLs
	}
	if hasMoved {
		pages, err = f.join(home, placed)
	}
	if err != nil {
		return nil, err
	}
	for _, list := range placed {
		pages.Maps = append(pages.Maps, list.Redirects)
		pages.Notes = append(pages.Notes, noteOn(list.URLs, pages.WeightName))
	}
	f.joined = pages
	return pages, nil
}

func (f *Files) join(home robots.Origin, lists []List) (*Pages, error) {
	list, places, err := urllist.Join(home, urlsOf(lists), f.requested())
	if err != nil && len(f.Logs) > 0 {
		return nil, errTooManyTogether
	}
	if err != nil {
		return nil, err
	}
	pages := &Pages{List: list, Home: home, Notes: []string{}}
	if len(f.Logs) > 0 {
		list.Hits = make([]int, list.Len())
	}
	for _, log := range f.Logs {
		for i := range log.Crawlers {
			read := &log.Crawlers[i]
			visits := Visits{read.Name, places[len(pages.Visits)], read.URLs.Weights, read.Answers}
			for at, page := range visits.Pages {
				list.Hits[page] += int(visits.Hits[at])
			}
			pages.Visits = append(pages.Visits, visits)
		}
	}
	return pages, nil
}

func urlsOf(lists []List) []*packed.URLs {
	urls := make([]*packed.URLs, len(lists))
	for i, list := range lists {
		urls[i] = list.URLs
	}
	return urls
}

// requested returns the URLs of each crawler of each log.
func (f *Files) requested() []*packed.URLs {
	var urls []*packed.URLs
	for _, log := range f.Logs {
		for i := range log.Crawlers {
			urls = append(urls, &log.Crawlers[i].URLs)
		}
	}
	return urls
}

func noteOn(list *packed.URLs, weightName string) string {
	if list.WeightName == "" || list.WeightName == weightName {
		return ""
	}
	return "Its figures for " + list.WeightName + " are left out, since they cannot be added to " + weightName + "."
}
