package site

import (
	"cmp"
	"slices"

	"github.com/robotslab/robotslab/internal/order"
	"github.com/robotslab/robotslab/internal/prose"
	"github.com/robotslab/robotslab/internal/prover"
	"github.com/robotslab/robotslab/robots"
	"github.com/robotslab/robotslab/robots/bots"
	"github.com/robotslab/robotslab/robots/diff"
)

// Comparison is how two versions of a site's file differ, in words, and ranked by what is at stake.
type Comparison struct {
	Outcome      diff.Outcome       `json:"outcome"`  // of verdicts alone
	Complete     bool               `json:"complete"` // the search ran to its end
	Summary      string             `json:"summary"`
	Changes      []Change           `json:"changes"` // those of one group together, the worst first
	OtherChanges []diff.OtherChange `json:"otherChanges"`
	Moves        []Moves            `json:"moves"` // for each crawler that was asked for
	WeightName   string             `json:"weightName"`
	Markdown     string             `json:"markdown"` // all of it, for a ticket
}

// Change is one pair of deciding lines that disagree.
type Change struct {
	Agents     []string `json:"agents"`
	Group      int      `json:"group"` // the same for changes with the same agents
	Who        string   `json:"who"`   // the agents in a phrase
	URL        string   `json:"url"`   // an example
	Before     Outcome  `json:"before"`
	After      Outcome  `json:"after"`
	BeforeLine int      `json:"beforeLine"`
	AfterLine  int      `json:"afterLine"`
	BeforeRule string   `json:"beforeRule"`
	AfterRule  string   `json:"afterRule"`
	Sentence   string   `json:"sentence"`
	Listed     Tally    `json:"listed"` // the URLs of the list that it moves
}

// CompareOptions is what is known of the site whose file changes. Any of it may be left out.
type CompareOptions struct {
	Origin   robots.Origin
	URLs     *List     // to rank the changes by
	Crawlers []Crawler // for whom to list the URLs that move
}

// Compare is [diff.Compare] for people to read.
func Compare(before, after *robots.File, options CompareOptions) Comparison {
	result := diff.Compare(before, after, diff.NewBudget(diff.DefaultWork))
	c := Comparison{
		Outcome:      result.Outcome,
		Complete:     result.Complete,
		Summary:      summarize(&result),
		Changes:      changesOf(&result, options.Origin),
		OtherChanges: result.OtherChanges,
		Moves:        []Moves{},
	}
	if options.URLs != nil && options.URLs.Len() > 0 && result.Outcome != diff.Same {
		c.addMoves(newMover(before, after, options), options.Crawlers)
	}
	order.By(c.Changes, func(a, b Change) int { return cmp.Or(a.Group-b.Group, a.Listed.WorstFirst(b.Listed)) })
	c.Markdown = c.markdown()
	return c
}

func summarize(result *diff.Result) string {
	var fields []string
	for _, change := range result.OtherChanges {
		if !slices.Contains(fields, change.Field) {
			fields = append(fields, change.Field)
		}
	}
	switch {
	case len(fields) == 0:
		return summarizeVerdicts(result)
	case result.Outcome == diff.Same:
		return "No verdict changes, but " + prose.Join(fields, "and") + " lines differ."
	case result.Outcome == diff.Undecided:
		return summarizeVerdicts(result) + " " + prose.Join(fields, "and") + " lines differ."
	default:
		return summarizeVerdicts(result) + " " + prose.Join(fields, "and") + " lines differ too."
	}
}

func summarizeVerdicts(result *diff.Result) string {
	count := prose.Count(len(result.Changes), "change") + " of meaning"
	switch {
	case result.Outcome == diff.Same:
		return "The same for every crawler and URL."
	case result.Outcome == diff.Undecided:
		return "Undecided: no change of verdict was found, but the search stopped early, so there may be one."
	case result.Complete:
		return count + "."
	default:
		return "At least " + count + ". The search stopped early, so there may be more."
	}
}

func changesOf(result *diff.Result, origin robots.Origin) []Change {
	address := cmp.Or(origin.WithScheme().String(), prover.ExampleSite)
	changes := make([]Change, len(result.Changes))
	for i, found := range result.Changes {
		before, after := verdictOf(found.Before), verdictOf(found.After)
		hasSameAgents := func(other diff.Change) bool { return slices.Equal(other.Agents, found.Agents) }
		agents := withoutFragments(found.Agents)
		changes[i] = Change{
			Agents:     agents,
			Group:      slices.IndexFunc(result.Changes, hasSameAgents),
			Who:        prose.Capital(prover.Who(agents)),
			URL:        address + found.Path,
			Before:     before.Outcome(),
			After:      after.Outcome(),
			BeforeLine: before.Line(),
			AfterLine:  after.Line(),
			BeforeRule: ruleText(found.Before.Rule),
			AfterRule:  ruleText(found.After.Rule),
			Sentence:   "Was " + before.phrase() + "; now " + after.phrase() + ".",
		}
	}
	return changes
}

// withoutFragments leaves out the first words of a listed crawler's name, which its line addresses too. "Kangaroo" is
// no crawler beside "Kangaroo Bot".
func withoutFragments(agents []string) []string {
	fragments := map[string]bool{}
	for _, name := range agents {
		if _, isKnown := bots.Lookup(name); !isKnown {
			continue
		}
		for _, part := range robots.RFC9309.Names(name) {
			if _, isKnown := bots.Lookup(part); !isKnown {
				fragments[robots.FoldName(part)] = true
			}
		}
	}
	return slices.DeleteFunc(slices.Clone(agents), func(name string) bool { return fragments[robots.FoldName(name)] })
}

func (c *Comparison) addMoves(m *mover, crawlers []Crawler) {
	if m.list.Weights != nil {
		c.WeightName = m.list.WeightName
	}
	for _, crawler := range crawlers {
		moves := m.moves(crawler).Moves
		moves.Name = prose.Clip(crawler.Bot.Name)
		c.Moves = append(c.Moves, moves)
	}
	for i := range c.Changes {
		change := &c.Changes[i]
		crawler := CrawlerOf(bots.Resolve(change.Agents[0]))
		if m.canAfford(crawler) {
			change.Listed = m.moves(crawler).byLines[[2]int{change.BeforeLine, change.AfterLine}]
		}
	}
}
