package report

import (
	"slices"
	"strings"

	"github.com/robotslab/robotslab/robots"
	"github.com/robotslab/robotslab/robots/lint"
	"github.com/robotslab/robotslab/robots/site"
)

// Trying a fix parses the file again, and judges the URLs that it could concern. These keep all the tries to about a
// second in WebAssembly.
const (
	maxTriedURLs  = 1_000_000
	maxTriedBytes = 10 << 20
)

// maxPrefixes is how many changed rules are still quicker to hold against a URL than to judge it.
const maxPrefixes = 16

// weigh sets the stake of each error and warning: the listed pages that its lines keep from Googlebot where that is the
// complaint, and otherwise those whose verdict its first fix would change.
func (a *author) weigh(findings []*finding) {
	urlsLeft, bytesLeft := maxTriedURLs, maxTriedBytes
	var pages []listedPage
	for _, f := range findings {
		switch {
		case f.Severity == lint.Info || a.URLs.Len() == 0:
		case f.Code == closedCode || f.Code == clicksCode || f.Code == sitemapCode:
			f.stake = a.blockedBy(f)
		case len(f.Fixes) == 0 || f.Fixes[0].Safe:
		case urlsLeft <= 0 || bytesLeft <= 0:
			f.isUnweighed = true
		default:
			if pages == nil {
				pages = a.homePages()
			}
			urlsLeft -= a.tryFix(f, pages)
			bytesLeft -= len(f.in.File.Source)
		}
	}
}

// listedPage is a URL of the list, with its path as Googlebot holds it against rules.
type listedPage struct {
	index  int
	target string
}

func (a *author) homePages() []listedPage {
	pages := make([]listedPage, 0, a.URLs.Len())
	for i := range a.URLs.Len() {
		if a.isAtHome(i) {
			pages = append(pages, listedPage{i, robots.Google.Target(a.URLs.Path(i))})
		}
	}
	return pages
}

// tryFix adds the pages whose verdict a finding's first fix changes to its stake, and returns how many it judged.
func (a *author) tryFix(f *finding, pages []listedPage) (judged int) {
	home := f.in.Site
	home.File = robots.Parse(robots.Apply(home.File.Source, f.Fixes[0].Edits))
	sites, _ := site.NewSet(home) // It is the home of a set already.
	before, after := f.in.google.Policy(0), sites.Judge(f.in.google.Crawler).Policy(0)
	prefixes := changedPrefixes(before.Set, after.Set)
	for _, page := range pages {
		if !startsWithAny(page.target, prefixes) {
			continue
		}
		judged++
		wasAllowed := f.in.column.Verdicts[page.index].Outcome() == site.Allowed
		if after.CheckPath(a.URLs.Path(page.index)).Allowed != wasAllowed {
			f.stake.Add(a.URLs.Weight(page.index))
		}
	}
	return judged
}

// changedPrefixes returns the starts of the rules that only one of two sets has. No other URL can change its verdict.
func changedPrefixes(before, after *robots.RuleSet) (prefixes []string) {
	type meaning struct {
		allows          bool
		pattern, prefix string
	}
	sides := map[meaning][2]bool{}
	for side, set := range [...]*robots.RuleSet{before, after} {
		for _, rule := range set.Rules() {
			if rule.Pattern != "" {
				key := meaning{rule.Allows, rule.Pattern, rule.Parts[0]}
				has := sides[key]
				has[side] = true
				sides[key] = has
			}
		}
	}
	for rule, has := range sides {
		if has[0] != has[1] && !slices.Contains(prefixes, rule.prefix) {
			prefixes = append(prefixes, rule.prefix)
		}
		if len(prefixes) > maxPrefixes {
			return []string{""}
		}
	}
	return prefixes
}

func startsWithAny(text string, prefixes []string) bool {
	for _, prefix := range prefixes {
		if strings.HasPrefix(text, prefix) {
			return true
		}
	}
	return false
}

func (a *author) blockedBy(f *finding) (blocked site.Tally) {
	lines := f.lines()
	for i, verdict := range f.in.column.Verdicts {
		switch {
		case verdict.Outcome() != site.Disallowed || !a.isAtHome(i):
		case lines[verdict.Line()] == nil:
		case f.Code == clicksCode && a.URLs.Weight(i) <= 0:
		case f.Code == sitemapCode && !a.URLs.InSitemap[i]:
		default:
			blocked.Add(a.URLs.Weight(i))
		}
	}
	return blocked
}

// isAtHome reports whether the file under report governs URL i.
func (a *author) isAtHome(i int) bool {
	verdict := a.current.column.Verdicts[i]
	return verdict.Outcome().IsVerdict() && verdict.Site() == 0
}
