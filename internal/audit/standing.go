package audit

import (
	"github.com/robotslab/robotslab/internal/prose"
	"github.com/robotslab/robotslab/internal/prover"
	"github.com/robotslab/robotslab/robots"
	"github.com/robotslab/robotslab/robots/bots"
	"github.com/robotslab/robotslab/robots/site"
)

// Standing is a crawler's access in the terms that an owner cares about.
type Standing string

// The standings.
const (
	Open       Standing = "open"       // nothing is blocked
	LikeStar   Standing = "like-star"  // some pages are blocked, the same as for everyone else
	Freer      Standing = "freer"      // fewer are blocked than for everyone else
	Restricted Standing = "restricted" // some are blocked that are open to everyone else
	Closed     Standing = "closed"     // by [prover.ClosingRule], but with exceptions
	Blocked    Standing = "blocked"
	Undecided  Standing = "undecided" // the file is too complex to tell
)

// Standings lists every standing.
var Standings = [...]Standing{Open, LikeStar, Freer, Restricted, Closed, Blocked, Undecided}

// reach is what a rule set leaves open and, unless that is everything, a URL that it blocks.
type reach struct {
	standing   Standing
	access     prover.Access
	blocked    prover.Difference
	closed     bool
	listedOnly bool // ordinary pages are blocked
}

// surveyor works out the access of crawlers to the home of a set of sites.
type surveyor struct {
	sites  *site.Set
	budget *prover.Budget
	known  map[*robots.RuleSet]reach
}

func newSurveyor(sites *site.Set) *surveyor {
	return &surveyor{sites, prover.NewBudget(prover.DefaultWork), map[*robots.RuleSet]reach{}}
}

func (s *surveyor) reachOf(policy *robots.Policy) reach {
	if policy.Via == robots.ViaStatus && !policy.CheckPath("/").Allowed {
		return reach{standing: Blocked, access: prover.Blocked, closed: true}
	}
	r := reach{closed: prover.ClosingRule(policy.Set) != nil, listedOnly: prover.DefaultBlock(policy.Set) != nil}
	r.access, r.blocked = prover.Reach(policy.Set, s.budget)
	switch {
	case r.access == prover.Open:
		r.standing = Open
	case r.access == prover.Blocked:
		r.standing = Blocked
	case r.closed:
		r.standing = Closed
	case r.access != prover.PartlyBlocked:
		r.standing = Undecided
	default:
		s.compareWithStar(policy, &r)
	}
	return r
}

// compareWithStar sets the standing of a crawler that is partly blocked. For one that is restricted, the example
// becomes a URL that others may fetch.
func (s *surveyor) compareWithStar(policy *robots.Policy, r *reach) {
	star := s.sites.Sites()[0].File.Policy(robots.NewAgent(robots.Star, policy.Agent.Dialect))
	r.standing = LikeStar
	if star.Set == policy.Set {
		return
	}
	complete := prover.Sets(star.Set, policy.Set, s.budget, func(d prover.Difference) bool {
		r.standing = Freer
		if !d.After.Allowed {
			r.standing, r.blocked = Restricted, d
		}
		return d.After.Allowed
	})
	if !complete && r.standing != Restricted {
		r.standing = Undecided
	}
}

func (s *surveyor) access(bot bots.Bot) CrawlerAccess {
	judge := s.sites.Judge(site.CrawlerOf(bot))
	policy := judge.Policy(0)
	if _, ok := s.known[policy.Set]; !ok {
		s.known[policy.Set] = s.reachOf(policy)
	}
	found := s.known[policy.Set]
	return CrawlerAccess{
		Reading: judge.Reading(0), Operator: bot.Operator, Standing: found.standing, Closed: found.closed,
		Access: found.access, Example: prose.Clip(found.blocked.Path), Line: found.blocked.After.Line(),
		Flag: FlagOf(&bot), Cost: bot.Cost, Note: bot.Note, Source: bot.Source, Assumed: bot.Assumed,
		bot: bot, set: policy.Set, listedOnly: found.listedOnly,
	}
}
