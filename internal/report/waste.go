package report

import (
	"github.com/robotslab/robotslab/internal/prose"
	"github.com/robotslab/robotslab/internal/waste"
)

// writeWaste lists the query parameters that crawlers request and that earn nothing. Folders are left out, since one of
// scripts or images earns nothing either.
func (a *author) writeWaste() error {
	if a.Crawled == nil {
		return nil
	}
	inventory, google := waste.NewInventory(a.Crawled), a.current.google.Crawler
	now, err := inventory.Group(a.Current, google, waste.ByParameter, "")
	if err != nil || now.ClicksName == "" {
		return err
	}
	t := table{titles: []string{"Addresses with", "Pages", "Requests", "Of those, blocked now"}}
	proposed := now
	if a.hasProposal() {
		t.titles = append(t.titles, "Blocked as proposed")
		proposed, err = inventory.Group(a.Proposed, google, waste.ByParameter, "")
	}
	if err != nil {
		return err
	}
	for i, group := range now.Listed { // No file changes their order.
		if group.Clicks > 0 || group.Hits == group.BlockedHits {
			continue
		}
		row := []phrase{code(prose.Clip("?" + group.Name + "="))}
		for _, number := range []int{group.URLs, group.Hits, group.BlockedHits, proposed.Listed[i].BlockedHits} {
			row = append(row, plain(prose.Number(number)))
		}
		t.rows = append(t.rows, row[:len(t.titles)])
	}
	if len(t.rows) == 0 {
		return nil
	}
	t.rows = first(t.rows, maxBars)
	a.add(subsection("Requests that bring no visitors"), say(
		"Crawlers requested these kinds of address the most, of those that have no "+prose.Clip(now.ClicksName)+
			" in the list. Blocking them leaves more time for real pages, unless they are scripts, styles or "+
			"images that pages need. One address can be in several rows."), t)
	return nil
}
