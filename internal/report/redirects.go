package report

import (
	"slices"

	"github.com/robotslab/robotslab/internal/packed"
	"github.com/robotslab/robotslab/internal/prose"
	"github.com/robotslab/robotslab/internal/redirects"
	"github.com/robotslab/robotslab/robots/site"
)

// faults are the kinds of redirect that Google cannot follow.
var faults = []redirects.Kind{
	redirects.Loop, redirects.BlockedSource, redirects.BlockedHop, redirects.BlockedTarget, redirects.TooLong,
}

// moves is a version's redirects, as Googlebot meets them.
type moves struct {
	*redirects.Audit
	all, broken site.Tally
	unjudged    int
}

func (a *author) judgeRedirects() {
	isRedirect := func(row packed.Redirect) bool { return !row.IsImplied() }
	hasRedirect := func(rows []packed.Redirect) bool { return slices.ContainsFunc(rows, isRedirect) }
	if !slices.ContainsFunc(a.Maps, hasRedirect) {
		return
	}
	joined := redirects.New(a.Current.PathsOn(), a.checkedURLs(), a.Maps...)
	a.current.moves = movesOf(joined.Judge(a.Current, a.current.google.Crawler))
	if a.hasProposal() {
		a.proposed.moves = movesOf(joined.Judge(a.Proposed, a.proposed.google.Crawler))
	}
}

func movesOf(audit *redirects.Audit) moves {
	m := moves{Audit: audit}
	for _, total := range audit.Totals {
		m.all.URLs += total.URLs
		if total.Kind == redirects.Unjudged {
			m.unjudged = total.URLs
		}
		if slices.Contains(faults, total.Kind) {
			m.broken.URLs += total.URLs
			m.broken.Weight += total.Weight
		}
	}
	return m
}

// describeBroken writes "2 of 7 redirects, from pages with 940 clicks".
func (a *author) describeBroken(m moves) string {
	text := prose.Number(m.broken.URLs) + " of " + prose.Count(m.all.URLs, "redirect")
	if m.broken.Weight > 0 {
		text += ", from pages with " + a.amount(m.broken.Weight)
	}
	return text
}

func (a *author) redirectConcern() concern {
	now, proposed := a.current.moves, a.proposed.moves
	switch {
	case now.broken.URLs > 0:
		return concern{bad, "Google cannot follow " + a.describeBroken(now) + "."}
	case proposed.broken.URLs > 0:
		return concern{warning, "With the proposed file, Google could not follow " + a.describeBroken(proposed) + "."}
	case now.unjudged > 0:
		return concern{warning,
			prose.Number(now.unjudged) + " of " + prose.Count(now.all.URLs, "redirect") + " could not be fully checked."}
	case a.SkippedRedirects > 0:
		return concern{warning,
			prose.Count(a.SkippedRedirects, "redirect rule") + " with a pattern, a condition or a mistake could not be checked."}
	default:
		return concern{}
	}
}

func (a *author) writeRedirects() {
	now := a.current.moves
	if now.Audit == nil {
		return
	}
	a.add(section("Redirects"), aside("A redirect sends visitors from an old address to a new one. This is a check of "+
		"the imported map, not of the server. Rules with a pattern or a condition are not checked."))
	var totals bullets
	for _, total := range now.Totals {
		if total.URLs > 0 {
			totals = append(totals, plain(nameOf(total.Kind)+": "+a.tally(total.Tally)+"."))
		}
	}
	a.add(totals)
	a.writeBroken(now)
	if a.hasProposal() {
		a.add(say("With the proposed file, Google could not follow " + a.describeBroken(a.proposed.moves) + "."))
	}
}

func (a *author) writeBroken(m moves) {
	chains, all := m.Worst(faults, maxPages)
	if all == 0 {
		return
	}
	t := table{titles: []string{"Old address", "Leads to", "Problem"}}
	for _, chain := range chains {
		problem := nameOf(chain.Kind) + "."
		if chain.Weight > 0 {
			problem += " At stake: " + a.amount(chain.Weight) + "."
		}
		from, to := chain.Steps[0].URL, chain.Steps[len(chain.Steps)-1].URL
		t.rows = append(t.rows, []phrase{code(prose.Clip(from)), code(prose.Clip(to)), plain(problem)})
	}
	a.add(t)
	a.add(andMore(all, maxPages, "redirect")...)
}

func nameOf(kind redirects.Kind) string {
	return map[redirects.Kind]string{
		redirects.Loop:          "Goes round in a loop",
		redirects.BlockedSource: "The old address is blocked",
		redirects.BlockedHop:    "An address on the way is blocked",
		redirects.BlockedTarget: "The new address is blocked",
		redirects.TooLong:       "Too many redirects in a row",
		redirects.Unjudged:      "Not checked, for lack of a host's file or a valid address",
		redirects.Followed:      "Google can follow it",
	}[kind]
}
