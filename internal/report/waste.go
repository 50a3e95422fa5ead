package report

import (
	"slices"

	"github.com/robotslab/robotslab/internal/prose"
	"github.com/robotslab/robotslab/internal/waste"
)

// wasted is the query parameters that crawlers request, that are not blocked and that earn nothing. Folders are left
// out, since one of scripts or images earns nothing either.
type wasted struct {
	waste.URLGroups
	proposed map[string]int // the hits that the proposed file blocks, by parameter
}

func (a *author) findWaste() error {
	if a.Crawled == nil {
		return nil
	}
	inventory, google := waste.NewInventory(a.Crawled), a.current.google.Crawler
	now, err := inventory.GroupIf(a.Current, google, waste.ByParameter, func(_ string, t *waste.Traffic) bool {
		return t.Clicks == 0 && t.Hits > t.BlockedHits
	})
	if err != nil || now.ClicksName == "" {
		return err
	}
	a.wasted = wasted{now, map[string]int{}}
	if !a.hasProposal() {
		return nil
	}
	shown := first(now.Listed, maxBars)
	later, err := inventory.GroupIf(a.Proposed, google, waste.ByParameter, func(name string, _ *waste.Traffic) bool {
		return slices.ContainsFunc(shown, func(group waste.URLGroup) bool { return group.Name == name })
	})
	for _, group := range later.Listed {
		a.wasted.proposed[group.Name] = group.BlockedHits
	}
	return err
}

// wasteConcern is for a parameter that takes a tenth of all requests. Every site has some that take less.
func (a *author) wasteConcern() concern {
	for _, group := range a.wasted.Listed {
		open := group.Hits - group.BlockedHits
		if 10*open >= a.wasted.Total.Hits {
			return concern{warning, "Crawlers spend " + prose.Number(open) + " of " +
				prose.Count(a.wasted.Total.Hits, "request") + " on one kind of address that brings no visitors."}
		}
	}
	return concern{}
}

func (a *author) writeWaste() {
	if len(a.wasted.Listed) == 0 {
		return
	}
	t := table{titles: []string{"Addresses with", "Pages", "Requests", "Of those, blocked now"}}
	if a.hasProposal() {
		t.titles = append(t.titles, "Blocked as proposed")
	}
	for _, group := range first(a.wasted.Listed, maxBars) {
		row := []phrase{code(prose.Clip("?" + group.Name + "="))}
		for _, number := range []int{group.URLs, group.Hits, group.BlockedHits, a.wasted.proposed[group.Name]} {
			row = append(row, plain(prose.Number(number)))
		}
		t.rows = append(t.rows, row[:len(t.titles)])
	}
	a.add(subsection("Requests that bring no visitors"), say(
		"Crawlers requested these kinds of address the most, of those that have no "+prose.Clip(a.wasted.ClicksName)+
			" in the list. Blocking them leaves more time for real pages, unless they are scripts, styles or "+
			"images that pages need. One address can be in several rows."), t)
	a.add(andMore(len(a.wasted.Listed)+a.wasted.More, maxBars, "kind")...)
}
