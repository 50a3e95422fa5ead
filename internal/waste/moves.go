package waste

import (
	"slices"

	"github.com/robotslab/robotslab/internal/packed"
	"github.com/robotslab/robotslab/internal/prose"
	"github.com/robotslab/robotslab/internal/redirects"
	"github.com/robotslab/robotslab/internal/urllist"
	"github.com/robotslab/robotslab/robots"
	"github.com/robotslab/robotslab/robots/site"
)

// moves is what the maps and the logs show of redirects.
type moves struct {
	sources []string // each page once
	targets []string // they inherit clicks, so they are spared like pages that have some
}

// The statuses by which a page has moved for good. A temporary one is also how a cart or a login answers.
const (
	movedPermanently  = 301
	permanentRedirect = 308
)

func (inv *Inventory) moves() *moves {
	var sources, targets []string
	if slices.ContainsFunc(inv.pages.Maps, func(rows []packed.Redirect) bool { return len(rows) > 0 }) {
		joined := redirects.New(inv.pages.Home, inv.pages.List, inv.pages.Maps...)
		sources, targets = joined.Sources(), joined.Heirs()
	}
	moved := urllist.NewPages(inv.pages.Home)
	for _, url := range sources {
		moved.Number(url)
	}
	for _, visits := range inv.pages.Visits {
		for _, answer := range visits.Answers {
			if answer.Status == movedPermanently || answer.Status == permanentRedirect {
				moved.Number(inv.pages.URL(int(visits.Pages[answer.URL])))
			}
		}
	}
	return &moves{moved.Spellings(), targets}
}

// ownTargets returns the paths of the targets that the home's file governs.
func (m *moves) ownTargets(sites *site.Set) []string {
	var paths []string
	for _, target := range m.targets {
		url, err := robots.ParseURL(target)
		if err == nil && sites.Governing(url.Origin) == 0 {
			paths = append(paths, url.Path)
		}
	}
	return paths
}

func (m *moves) warnings(isBlocked func(url string) bool) []string {
	sources, targets := sampleOf(m.sources, isBlocked), sampleOf(m.targets, isBlocked)
	warnings := sources.warning("URL", "with a redirect",
		"Crawlers cannot see the redirect of a blocked URL, so its links and its ranking do not pass to the new page.")
	if targets.count > 0 {
		warnings = append(warnings, "This blocks the target of "+prose.Count(targets.count, "redirect")+", such as "+
			prose.Quote(targets.first)+". The clicks of the old URLs are at risk too, and are not counted here.")
	}
	return warnings
}

func sampleOf(urls []string, counts func(url string) bool) *sample {
	s := new(sample)
	for _, url := range urls {
		if counts(url) {
			s.add(url)
		}
	}
	return s
}
