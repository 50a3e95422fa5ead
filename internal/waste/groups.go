package waste

import (
	"strings"

	"github.com/robotslab/robotslab/internal/coded"
	"github.com/robotslab/robotslab/internal/intern"
	"github.com/robotslab/robotslab/internal/order"
	"github.com/robotslab/robotslab/internal/urllist"
	"github.com/robotslab/robotslab/robots/site"
)

// Grouping is a way to group URLs.
type Grouping string

// The groupings. A URL counts once in each group that it is in.
const (
	ByParameter Grouping = "parameter" // each name that has an "=" after it
	ByFolder    Grouping = "folder"    // each folder that it is under, down to maxDepth
)

const (
	// maxDepth reaches the folder of filters in /en/shop/filter/.
	maxDepth = 3
	// maxListed is how many groups are listed. A search finds the others.
	maxListed = 100
)

// Traffic is the sum over some URLs.
type Traffic struct {
	URLs        int     `json:"urls"`
	Hits        int     `json:"hits"`
	Clicks      float64 `json:"clicks"`
	BlockedURLs int     `json:"blockedUrls"` // for the crawler that was asked about
	BlockedHits int     `json:"blockedHits"` // for the crawler that made each
}

func (t *Traffic) add(other *Traffic) {
	t.URLs += other.URLs
	t.Hits += other.Hits
	t.Clicks += other.Clicks
	t.BlockedURLs += other.BlockedURLs
	t.BlockedHits += other.BlockedHits
}

// score is higher for more hits and fewer clicks. The URLs stand in for hits where there are none, and rank below any.
func (t *Traffic) score() float64 {
	if t.Hits == 0 {
		return -(t.Clicks + 1) / float64(t.URLs)
	}
	return float64(t.Hits) / (t.Clicks + 1)
}

// URLGroup is the URLs with one parameter, or under one folder.
type URLGroup struct {
	Traffic
	Name    string `json:"name"`
	Example string `json:"example"` // the path with the most hits
}

// URLGroups is all the URLs that a file governs, grouped.
type URLGroups struct {
	By         Grouping   `json:"by" ts:"'parameter' | 'folder'"`
	Site       string     `json:"site"` // the origin that the file is taken to govern, or ""
	HasHits    bool       `json:"hasHits"`
	ClicksName string     `json:"clicksName"` // what Clicks counts, or "" if there is no such data
	Total      Traffic    `json:"total"`
	LeftOut    int        `json:"leftOut"` // URLs of other sites, and invalid ones
	Listed     []URLGroup `json:"listed"`  // the most hits for the fewest clicks first
	More       int        `json:"more"`    // groups that match the search but are not listed
}

// Group groups the URLs that the home's file governs, and lists the groups that have the search text in their name.
func (inv *Inventory) Group(sites *site.Set, crawler site.Crawler, by Grouping, search string) (URLGroups, error) {
	isFound := urllist.Matcher(strings.Trim(search, " ?&="))
	return inv.GroupIf(sites, crawler, by, func(name string, _ *Traffic) bool { return isFound(name) })
}

// Filter tells whether a group is listed.
type Filter func(name string, traffic *Traffic) bool

// GroupIf is Group with any filter.
func (inv *Inventory) GroupIf(sites *site.Set, crawler site.Crawler, by Grouping, lists Filter) (URLGroups, error) {
	namesOf := map[Grouping]func([]string, string) []string{ByParameter: appendParameters, ByFolder: appendFolders}[by]
	if namesOf == nil {
		return URLGroups{}, coded.BadInput.Errorf("unknown grouping %.40q: use parameter or folder", string(by))
	}
	list, isOwn := inv.pages.List, inv.ownPages(sites)
	result := URLGroups{
		By: by, Site: sites.Sites()[0].Origin.String(), HasHits: inv.hasHits(), ClicksName: inv.clicksName(isOwn),
	}
	blockedHits := inv.blockedHits(sites)
	var sums groupSums
	var names []string
	for page, verdict := range sites.Judge(crawler).CheckList(list) {
		if !isOwn[page] {
			result.LeftOut++
			continue
		}
		traffic := Traffic{URLs: 1, Hits: list.HitsOn(page), Clicks: list.Weight(page), BlockedHits: blockedHits[page]}
		if verdict.Outcome() == site.Disallowed {
			traffic.BlockedURLs = 1
		}
		result.Total.add(&traffic)
		names = namesOf(names[:0], list.Path(page))
		for _, name := range names {
			sums.add(name, int32(page), &traffic, list)
		}
	}
	result.Listed, result.More = sums.top(list, lists)
	return result, nil
}

func appendParameters(names []string, path string) []string {
	_, query, _ := strings.Cut(path, "?")
	for query != "" {
		var pair string
		pair, query, _ = strings.Cut(query, "&")
		end := strings.IndexByte(pair, '=')
		if end > 0 {
			names = append(names, pair[:end])
		}
	}
	return names
}

func appendFolders(names []string, path string) []string {
	for i := 1; i < len(path) && path[i] != '?' && len(names) < maxDepth; i++ {
		if path[i] == '/' {
			names = append(names, path[:i+1])
		}
	}
	return names
}

// groupSums holds no pointer for each group, since every URL may have a folder of its own.
type groupSums struct {
	names intern.Table
	sums  []groupSum
}

type groupSum struct {
	Traffic
	example, last int32 // pages
}

func (g *groupSums) add(name string, page int32, traffic *Traffic, pages *urllist.List) {
	at := g.names.Add(name)
	if at == len(g.sums) {
		g.sums = append(g.sums, groupSum{*traffic, page, page})
		return
	}
	sum := &g.sums[at]
	if sum.last == page { // The URL has this parameter twice.
		return
	}
	sum.last = page
	sum.add(traffic)
	if traffic.Hits > pages.HitsOn(int(sum.example)) {
		sum.example = page
	}
}

func (g *groupSums) top(pages *urllist.List, lists Filter) (listed []URLGroup, more int) {
	score := func(at int) float64 { return g.sums[at].score() }
	var best []int
	found := 0
	for at := range g.sums {
		if lists(g.names.At(at), &g.sums[at].Traffic) {
			found++
			best = order.KeepTop(best, at, maxListed, score)
		}
	}
	listed = make([]URLGroup, len(best))
	for i, at := range best {
		listed[i] = URLGroup{g.sums[at].Traffic, g.names.At(at), pages.Path(int(g.sums[at].example))}
	}
	return listed, found - len(listed)
}
