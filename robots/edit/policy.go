package edit

import (
	"slices"
	"strings"

	"github.com/robotslab/robotslab/internal/coded"
	"github.com/robotslab/robotslab/internal/prose"
	"github.com/robotslab/robotslab/internal/splice"
	"github.com/robotslab/robotslab/robots"
	"github.com/robotslab/robotslab/robots/bots"
	"github.com/robotslab/robotslab/robots/usage"
)

// Choices has an action for each [usage.Use]. One that is "" stays as it is.
type Choices [len(usage.Uses)]Action

// UseOf returns what a crawler takes pages for, if that is one of the three choices.
func UseOf(bot *bots.Bot) (usage.Use, bool) {
	switch bot.Purpose {
	case bots.Search:
		return usage.Search, true
	case bots.AISearch, bots.UserFetch:
		return usage.AIInput, !bot.NoAI
	case bots.Training:
		return usage.AITrain, true
	default:
		return 0, false
	}
}

// SetPolicy blocks or allows search, AI answers and AI training. For each choice it switches the crawlers of that use,
// and says the same in a Content-Signal to every crawler that may fetch anything. Crawlers of other uses keep their
// verdicts, and the signals keep what they say of other uses. Allowing keeps a "no" that is for one path.
func SetPolicy(f *robots.File, choices Choices) (Plan, error) {
	if err := choices.check(); err != nil {
		return Plan{}, err
	}
	if err := checkEditable(f); err != nil {
		return Plan{}, err
	}
	// The signal is written while the most groups are in force, so that it is there when a block is lifted later.
	// A block's new group may then hold a copy of a CDN's signal, which is the owner's to put right.
	steps := [...]func(*robots.File) (Plan, error){
		choices.switching(Allow), choices.signal, choices.switching(Block), choices.nameBlocked, choices.signal,
	}
	all := Plan{Title: choices.title(), Text: f.Source}
	edited := f
	for _, step := range steps {
		plan, err := step(edited)
		if err != nil {
			return Plan{}, err
		}
		if plan.Text != all.Text {
			all.add(plan)
			edited = robots.Parse(all.Text)
		}
	}
	if all.Text == f.Source {
		all.Notes = []string{nothingToChange}
	} else if choices[usage.Search] == Block {
		all.Notes = slices.Insert(all.Notes, 0, "This takes the whole site out of Google and Bing over time.")
	}
	return all, nil
}

func (c Choices) check() error {
	if c == (Choices{}) {
		return coded.BadInput.Errorf("choose block or allow for search, answers or training")
	}
	for _, action := range c {
		if err := action.check(); action != "" && err != nil {
			return err
		}
	}
	return nil
}

func (c Choices) title() string {
	var parts []string
	for _, use := range usage.Uses {
		if c[use] != "" {
			parts = append(parts, c[use].title()+" "+use.String())
		}
	}
	return strings.Join(parts, ", ")
}

// nameBlocked is the step that names the blocked AI crawlers that are kept out only by another's group, as on a staging
// site. Opening the site would otherwise let them in.
func (c Choices) nameBlocked(f *robots.File) (Plan, error) {
	c[usage.Search] = ""
	unnamed := slices.DeleteFunc(c.crawlers(Block), func(bot bots.Bot) bool {
		return bot.NoToken || f.Policy(bot.Agent()).Via == robots.ViaOwnName
	})
	if len(unnamed) == 0 {
		return Plan{Text: f.Source}, nil
	}
	after := withBlockGroups(f, f, unnamed)
	_, err := new(claim).prove(f, after)
	const note = "Crawlers that other rules already block are named too, so they stay out when you open the site."
	return Plan{Text: after.Source, Notes: []string{note}}, err
}

// crawlers returns those of the uses with one action.
func (c Choices) crawlers(action Action) []bots.Bot {
	return slices.DeleteFunc(slices.Clone(bots.All()), func(bot bots.Bot) bool {
		use, hasUse := UseOf(&bot)
		return !hasUse || c[use] != action
	})
}

// switching returns the step that switches the crawlers of the uses with one action.
func (c Choices) switching(action Action) func(*robots.File) (Plan, error) {
	targets := c.crawlers(action)
	return func(f *robots.File) (Plan, error) {
		if len(targets) == 0 {
			return Plan{Text: f.Source}, nil
		}
		plan, err := Switch(f, action, targets)
		var others, followers []string
		for _, name := range plan.Followers {
			bot := bots.Resolve(name)
			use, hasUse := UseOf(&bot)
			if !hasUse {
				followers = append(followers, name) // such as an SEO tool that copies Googlebot on purpose
			} else if c[use] != action {
				others = append(others, name)
			}
		}
		if err == nil && len(others) > 0 {
			plan, err = switchApart(f, action, targets, others)
		}
		plan = Plan{Text: plan.Text, Notes: caveats(action, targets)}
		if len(others) > 0 {
			plan.Notes = append(plan.Notes, "A group of their own keeps the rules as they are for "+prose.Some(others)+
				", which would otherwise change too.")
		}
		plan.setFollowers(followers, targets...)
		return plan, err
	}
}

// switchApart is Switch, once some crawlers that would follow the targets have a group with their present rules.
func switchApart(f *robots.File, action Action, targets []bots.Bot, others []string) (Plan, error) {
	var groups splice.NewGroups
	for _, name := range others {
		followed := f.Policy(bots.Resolve(name).Agent()).Set.Groups
		groups.Add(name, splice.GroupLines(f, followed, splice.IsSetting)...)
		groups.Add(name, rulesOf(f, followed, splice.IsRule)...)
	}
	apart := groups.AppendTo(f)
	if _, err := new(claim).prove(f, apart); err != nil {
		return Plan{}, err
	}
	return Switch(apart, action, targets)
}

// caveats names, in one note, the crawlers that a block may not stop.
func caveats(action Action, targets []bots.Bot) []string {
	var names []string
	for _, bot := range targets {
		if action == Block && (bot.Obeys == bots.Ignores || bot.Obeys == bots.MayIgnore) {
			names = append(names, bot.Name)
		}
	}
	if names == nil {
		return nil
	}
	return []string{prose.Some(names) + " may ignore robots.txt. Only your server or CDN can stop such a crawler."}
}
