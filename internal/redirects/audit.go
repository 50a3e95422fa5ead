package redirects

import (
	"cmp"
	"slices"

	"github.com/robotslab/robotslab/internal/imported"
	"github.com/robotslab/robotslab/internal/order"
	"github.com/robotslab/robotslab/robots/site"
)

// Kind is what becomes of a crawler that starts at an old URL.
type Kind string

// The kinds.
const (
	Loop          Kind = "loop"
	BlockedSource Kind = "source" // the redirect is never seen
	BlockedHop    Kind = "hop"
	BlockedTarget Kind = "target"
	TooLong       Kind = "long"
	Unjudged      Kind = "unjudged" // nothing is blocked, but a URL of the chain has no verdict
	Followed      Kind = "followed"
)

// Kinds is all of them. A redirect has the first that is true of it; only the first blocked URL of a chain counts.
var Kinds = []Kind{Loop, BlockedSource, BlockedHop, BlockedTarget, TooLong, Unjudged, Followed}

// MaxHops is how many redirects Google's crawlers follow.
const MaxHops = 10

// Audit is a map as one crawler meets it.
type Audit struct {
	Totals    []Total    `json:"totals"`    // one for each of Kinds
	Uncovered []SiteURLs `json:"uncovered"` // the sites that no file governs, the commonest first

	m        *Map
	sites    *site.Set
	verdicts []site.Verdict
	chains   []chain
}

// Total is the old URLs of one kind.
type Total struct {
	site.Tally
	Kind Kind `json:"kind"`
}

// SiteURLs is how many pages of a map are at an origin.
type SiteURLs struct {
	Origin string `json:"origin"` // "" for an old site that the map does not name
	URLs   int    `json:"urls"`
}

// Chain is the way from one old URL.
type Chain struct {
	Kind   Kind    `json:"kind"`
	Weight float64 `json:"weight"` // of the old URL
	// Steps is the old URL, the next, the one that is blocked or has no verdict, and the last, each once. A loop ends
	// with the first URL that is reached twice.
	Steps []Step `json:"steps"`
	Hops  int    `json:"hops"`
}

// Step is one URL of a chain.
type Step struct {
	URL     string       `json:"url"`
	Hop     int          `json:"hop"` // how many redirects lead to it
	Outcome site.Outcome `json:"outcome"`
	Line    int          `json:"line"` // that decides, or 0
	Site    string       `json:"site"` // whose file has that line; "" for the first of the set
}

// Judge follows every redirect as a crawler would.
func (m *Map) Judge(sites *site.Set, crawler site.Crawler) *Audit {
	a := &Audit{m: m, sites: sites, verdicts: sites.Judge(crawler).CheckList(m.pages), Uncovered: []SiteURLs{}}
	a.chains = m.chains(a.verdicts)
	for _, kind := range Kinds {
		a.Totals = append(a.Totals, Total{Kind: kind})
	}
	for _, source := range m.sources {
		a.Totals[slices.Index(Kinds, a.kindOf(source))].Add(m.weights[source])
	}
	for _, one := range m.pages.Sites() {
		if sites.Governing(one.Origin) >= 0 {
			continue
		}
		origin := one.Origin.String()
		if origin == imported.UnnamedSite {
			origin = ""
		}
		a.Uncovered = append(a.Uncovered, SiteURLs{origin, one.URLs})
	}
	return a
}

func (a *Audit) kindOf(source int32) Kind {
	c := &a.chains[source]
	switch {
	case c.loops:
		return Loop
	case c.blocked == source:
		return BlockedSource
	case c.blocked == c.end:
		return BlockedTarget
	case c.blocked != none:
		return BlockedHop
	case c.hops > MaxHops:
		return TooLong
	case c.unjudged != none:
		return Unjudged
	default:
		return Followed
	}
}

// Worst returns up to limit chains of some kinds, and how many there are. The greatest weight comes first, and then
// the order is that of Kinds.
func (a *Audit) Worst(kinds []Kind, limit int) (worst []Chain, all int) {
	var sources []int32
	for _, source := range a.m.sources {
		if slices.Contains(kinds, a.kindOf(source)) {
			sources = append(sources, source)
		}
	}
	order.By(sources, func(x, y int32) int {
		if a.m.weights[x] != a.m.weights[y] {
			return cmp.Compare(a.m.weights[y], a.m.weights[x])
		}
		return slices.Index(Kinds, a.kindOf(x)) - slices.Index(Kinds, a.kindOf(y))
	})
	worst = make([]Chain, min(max(limit, 0), len(sources)))
	for i := range worst {
		source := sources[i]
		worst[i] = Chain{a.kindOf(source), a.m.weights[source], a.steps(source), int(a.chains[source].hops)}
	}
	return worst, len(sources)
}

func (a *Audit) steps(source int32) []Step {
	c := &a.chains[source]
	steps := []Step{a.step(source, 0), a.step(a.m.next[source], 1)}
	add := func(page, hop int32) {
		if int(hop) > steps[len(steps)-1].Hop {
			steps = append(steps, a.step(page, hop))
		}
	}
	culprit := c.blocked
	if culprit == none {
		culprit = c.unjudged
	}
	if culprit != none && !c.loops {
		add(culprit, c.hops-a.chains[culprit].hops)
	}
	add(c.end, c.hops)
	return steps
}

func (a *Audit) step(page, hop int32) Step {
	verdict := a.verdicts[page]
	step := Step{URL: a.m.url(page), Hop: int(hop), Outcome: verdict.Outcome(), Line: verdict.Line()}
	if step.Line > 0 && verdict.Site() > 0 {
		step.Site = a.sites.Sites()[verdict.Site()].Origin.String()
	}
	return step
}
