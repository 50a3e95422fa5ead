// Package waste finds where crawlers spend requests on URLs that earn nothing. It groups the URLs of lists
// and logs by query parameter and by folder, and says what blocking some groups would save and cost.
package waste

import (
	"github.com/robotslab/robotslab/internal/imported"
	"github.com/robotslab/robotslab/robots/bots"
	"github.com/robotslab/robotslab/robots/site"
)

// Inventory is the pages of some lists and logs.
type Inventory struct {
	pages    *imported.Pages
	visitors []site.Crawler // for each of its visits
}

// NewInventory keeps the pages. Their bare paths must be where those of the sets are that its methods get.
func NewInventory(pages *imported.Pages) *Inventory {
	inv := &Inventory{pages: pages}
	for _, visits := range pages.Visits {
		inv.visitors = append(inv.visitors, site.CrawlerOf(bots.Resolve(visits.Crawler)))
	}
	return inv
}

// ownPages returns which pages the home's file governs.
func (inv *Inventory) ownPages(sites *site.Set) []bool {
	isHome := make([]bool, len(inv.pages.Origins()))
	for i, one := range inv.pages.Origins() {
		isHome[i] = sites.Governing(one.Origin) == 0
	}
	isOwn := make([]bool, inv.pages.Len())
	for page := range isOwn {
		origin := inv.pages.OriginIndex(page)
		isOwn[page] = origin >= 0 && isHome[origin]
	}
	return isOwn
}

// clicksName returns what the lists count, such as "clicks", or "" if they count none on the given pages. An export of
// another site tells nothing of this one.
func (inv *Inventory) clicksName(isOwn []bool) string {
	for page, own := range isOwn {
		if !own || inv.pages.Weight(page) <= 0 {
			continue
		}
		if inv.pages.WeightName == "hits" {
			return "listed hits" // Plain hits are a log's.
		}
		return inv.pages.WeightName
	}
	return ""
}

func (inv *Inventory) hasHits() bool { return inv.pages.Hits != nil }

// blockedHits returns for each page the hits that the sites forbid to the crawler that made them.
func (inv *Inventory) blockedHits(sites *site.Set) []int {
	blocked := make([]int, inv.pages.Len())
	for i, visits := range inv.pages.Visits {
		judge := sites.Judge(inv.visitors[i])
		for at, page := range visits.Pages {
			if judge.Check(inv.pages.URL(int(page))).Outcome() == site.Disallowed {
				blocked[page] += int(visits.Hits[at])
			}
		}
	}
	return blocked
}
