package edit

import (
	"cmp"
	"slices"
	"strings"

	"github.com/robotslab/robotslab/internal/prose"
	"github.com/robotslab/robotslab/internal/prover"
	"github.com/robotslab/robotslab/internal/waiting"
	"github.com/robotslab/robotslab/robots"
	"github.com/robotslab/robotslab/robots/bots"
)

// ruleChange asks for the URLs that match some patterns to get a verdict. Guided edits and recipes are made of these.
type ruleChange struct {
	action   Action
	patterns []string
	path     string    // a URL among them that the user picked, or ""
	agent    *bots.Bot // the crawler that the user picked, or nil
	only     bool      // no other crawler is to change
	spared   []string  // paths among them that keep their verdict
}

// audience is whom a rule change is for.
type audience struct {
	crawlers []bots.Bot // they must get the verdict
	kept     []bots.Bot // they must not change; all others may, if they follow the same groups
}

// audienceIn returns, unless the change is only for its agent: the agent, *, and the search and AI crawlers. A crawler
// that is blocked from all but single files stays so, unless it is the agent.
func (c *ruleChange) audienceIn(f *robots.File) audience {
	var a audience
	isTied := func(bots.Bot) bool { return false }
	if c.agent != nil {
		a.crawlers = []bots.Bot{*c.agent}
		isTied = goesWith(*c.agent)
	}
	if c.agent != nil && c.agent.Name == robots.Star {
		isTied = func(bot bots.Bot) bool { return !f.Policy(bot.Agent()).Via.IsNamed() }
	}
	reach := newAccess()
	for _, bot := range prover.Crawlers(f) {
		policy := f.Policy(bot.Agent())
		switch {
		case c.only && isTied(bot):
		case c.only, c.action == Allow && !isTied(bot) && reach.isShutOut(policy):
			a.kept = append(a.kept, bot)
		case bot.IgnoresStar && !policy.Via.HasGroups(), c.agent != nil && bot.Name == c.agent.Name:
		case bot.Name == robots.Star || bot.Purpose.IsSearchOrAI():
			a.crawlers = append(a.crawlers, bot)
			if c.action == Block && reach.isShutOut(policy) {
				a.crawlers = append(a.crawlers, namedFallbacks(f, bot)...)
			}
		}
	}
	return a
}

// namedFallbacks returns the names with a group that a crawler would follow if its own group went.
func namedFallbacks(f *robots.File, bot bots.Bot) []bots.Bot {
	var named []bots.Bot
	for _, name := range bot.Fallbacks {
		other := bots.Resolve(name)
		if f.Policy(other.Agent()).Via == robots.ViaOwnName {
			named = append(named, other)
		}
	}
	return named
}

// apply makes the change to the rules that wait under a block, then to those that count today, and proves both.
func (c *ruleChange) apply(f *robots.File) (Plan, error) {
	lifted := waiting.Lift
	if c.action == Allow {
		lifted = waiting.LiftMarked // An Allow beside a "Disallow: /" would not wait.
	}
	later := lifted(f)
	if later.File == f {
		return c.write(f, f, newRemarks())
	}
	said := newRemarks()
	if plan, err := c.write(later.File, later.File, said); err == nil {
		if plan.Text == later.Source {
			return c.write(f, f, newRemarks())
		}
		edited := robots.Parse(plan.Text)
		for _, d := range [...]robots.Dialect{robots.Google, robots.Bing, robots.RFC9309} {
			start := later.Reblock(edited, d)
			plan, err := c.write(f, start, said)
			if err == nil && prover.MeansTheSame(edited, lifted(start).File, prover.NewBudget(prover.DefaultWork)) {
				plan.Notes = append(plan.Notes, waitsToo)
				return plan, nil
			}
		}
	}
	plan, err := c.write(f, f, newRemarks())
	plan.Notes = append(plan.Notes, doesNotWait)
	return plan, err
}

const (
	waitsToo    = "It also applies to the crawlers that are fully blocked now, once you let them in."
	doesNotWait = "This does not change the rules that wait under a block. Make it again after you lift the block."
)

// write adds to start what is still missing, and proves the result against f.
func (c *ruleChange) write(f, start *robots.File, said *remarks) (Plan, error) {
	who := c.audienceIn(f)
	var failure error
	// New groups at the end merge with those above, and disturb no group that dialects read in different ways.
	for _, inPlace := range [...]bool{true, false} {
		w := newWriter(c, who, inPlace, said.clone())
		after, err := w.write(start)
		if err == nil {
			after, err = w.spare(f, after)
		}
		if err != nil {
			return Plan{}, cmp.Or(failure, err)
		}
		followers, err := w.claim().prove(f, after)
		if err == nil {
			*said = *w.remarks
			return c.plan(f, after, w, followers), nil
		}
		failure = cmp.Or(failure, err)
	}
	return Plan{}, failure
}

func (c *ruleChange) plan(before, after *robots.File, w *writer, followers []string) Plan {
	plan := Plan{Text: after.Source, Notes: w.remarks.notes()}
	if after.Source == before.Source {
		plan.Notes = slices.Insert(plan.Notes, 0, nothingToChange)
		return plan
	}
	plan.Notes = append(plan.Notes, c.groupNotes(before, after, w.audience)...)
	// That a rule in * holds for all who follow * goes without saying.
	followers = slices.DeleteFunc(followers, func(name string) bool {
		return !after.Policy(bots.Resolve(name).Agent()).Via.IsNamed()
	})
	if c.agent != nil {
		plan.setFollowers(followers, *c.agent)
	} else {
		plan.setFollowers(followers)
	}
	return plan
}

const nothingToChange = "The file already says that, so there is nothing to change."

// groupNotes say why rules went elsewhere than into *.
func (c *ruleChange) groupNotes(before, after *robots.File, who audience) []string {
	var notes, ownGroups []string
	for _, bot := range who.crawlers {
		old, now := before.Policy(bot.Agent()), after.Policy(bot.Agent())
		switch {
		case !old.Via.IsNamed() && now.Via == robots.ViaOwnName && !c.only:
			notes = append(notes, bot.Name+" gets a group of its own, so that no other crawler is let in.")
		case old.Via.IsNamed() && now.Set.Len() != old.Set.Len() && !c.only && !slices.Contains(ownGroups, old.Name):
			ownGroups = append(ownGroups, old.Name)
		}
	}
	star := bots.Resolve(robots.Star).Agent()
	isAgentsAlone := len(ownGroups) == 1 && c.agent != nil && after.Policy(c.agent.Agent()).Name == ownGroups[0] &&
		before.Policy(star).Set.Len() == after.Policy(star).Set.Len()
	if len(ownGroups) > 0 && !isAgentsAlone {
		notes = append(notes, "A crawler with its own group does not read *, so this also changes the rules of "+
			prose.Some(ownGroups)+".")
	}
	for _, pattern := range c.patterns {
		if len(robots.Google.Rules(c.action.field(), pattern)) > 1 {
			notes = append(notes, "Google reads an Allow for an index page as allowing its folder's own address too.")
		}
	}
	return notes
}

// ordinaryURLs returns the URLs of a pattern that no exception may keep from the verdict: the plainest, and the one
// that the user picked.
func (c *ruleChange) ordinaryURLs(pattern string) []string {
	open, isAnchored := strings.CutSuffix(pattern, "$")
	plainest := strings.ReplaceAll(open, "*", "page")
	urls := []string{plainest}
	if !isAnchored && strings.HasSuffix(plainest, "/") {
		urls = append(urls, plainest+"page")
		if c.action == Block {
			urls = append(urls, plainest+"page/", plainest+"page.html", plainest+"page.php")
		}
	}
	if c.path != "" {
		urls = append(urls, c.path)
	}
	return urls
}
