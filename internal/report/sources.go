package report

import (
	"fmt"

	"github.com/robotslab/robotslab/internal/prose"
	"github.com/robotslab/robotslab/robots/site"
)

func (a *author) writeSources() {
	file := plain("The current robots.txt: " + prose.Count(len(linesOf(a.current.File)), "line"))
	if a.FileName != "" {
		file = file.then(", from ").thenCode(prose.Clip(a.FileName))
	}
	sources := bullets{file.then(fmt.Sprintf(", taken to be served with status %d.", a.current.Status))}
	if a.hasProposal() {
		length := prose.Count(len(linesOf(a.proposed.File)), "line")
		sources = append(sources, plain("The proposed robots.txt: "+length+"."))
	}
	for _, other := range a.Current.Sites()[1:] {
		sources = append(sources, plain("The robots.txt of ").thenCode(other.Origin.String()).
			then(", for the pages on that host."))
	}
	sources = append(sources, a.describeList(), a.describeLogs())
	sources = append(sources, a.describePage()...)
	sources = append(sources,
		plain("What the makers of crawlers have published about them, as of "+a.current.overview.FactsDate+"."))
	a.add(section("What this report rests on"), sources,
		aside("Made with robotslab from these inputs alone. It does not show what search engines have in their index."))
}

func (a *author) describeList() phrase {
	if a.URLs.Len() == 0 {
		return plain("No list of pages, so the report cannot tell which of the site's pages are blocked.")
	}
	text := plain("A list of " + prose.Count(a.URLs.Len(), "page") + ", ")
	if len(a.ListNames) == 0 {
		text = text.then("typed in.")
	} else {
		text = withNames(text.then("from "), a.ListNames).then(".")
	}
	totals := &a.current.column.Totals
	if totals[site.OtherSite].URLs > 0 {
		text = text.then(" Left out for being on another host: " + prose.Number(totals[site.OtherSite].URLs) + ".")
	}
	if totals[site.InvalidURL].URLs > 0 {
		text = text.then(" Left out for being no valid address: " + prose.Number(totals[site.InvalidURL].URLs) + ".")
	}
	if !a.hasWeights() {
		text = text.then(" It has no clicks, so the report cannot tell how many visits are at stake.")
	}
	return text
}

func (a *author) describeLogs() phrase {
	if a.Log == nil {
		return plain("No server log, so the report tells what crawlers may do, and not what they did.")
	}
	return withNames(plain("Server logs: "), a.LogNames).
		then(". Crawlers are known by the names that they give, which can be faked.")
}

func withNames(text phrase, names []string) phrase {
	for i, name := range first(names, maxNames) {
		if i > 0 {
			text = text.then(", ")
		}
		text = text.thenCode(prose.Clip(name))
	}
	if len(names) > maxNames {
		text = text.then(" and " + prose.Count(len(names)-maxNames, "more file"))
	}
	return text
}
