// Package audit holds a site's URLs, its access log or one of its pages against its robots.txt, and sums up the result.
package audit

import (
	"cmp"
	"slices"
	"sort"
	"strings"

	"github.com/robotslab/robotslab/internal/order"
	"github.com/robotslab/robotslab/internal/prose"
	"github.com/robotslab/robotslab/robots"
	"github.com/robotslab/robotslab/robots/site"
)

// Table is a list judged for several crawlers.
type Table struct {
	List    *site.List
	Judges  []*site.Judge
	Columns []*Column // one for each judge; those with the same rules share theirs

	query Query
	rows  []int32
}

// Column is one crawler's verdicts and their totals.
type Column struct {
	Verdicts []site.Verdict
	Totals   [4]site.Tally // by outcome
	Rules    []RuleTally

	set *robots.RuleSet
}

// RuleTally is the URLs that one line decides.
type RuleTally struct {
	site.Tally
	Line    int  `json:"line"`
	Allowed bool `json:"allowed"`
}

// NewTable judges the list for each crawler. The judges must be of one set of sites.
func NewTable(list *site.List, judges []*site.Judge) *Table {
	t := &Table{List: list, Judges: judges}
	for i, judge := range judges {
		twin := slices.IndexFunc(judges[:i], judge.SameAs)
		if twin >= 0 {
			t.Columns = append(t.Columns, t.Columns[twin])
		} else {
			t.Columns = append(t.Columns, newColumn(list, judge))
		}
	}
	return t
}

func newColumn(list *site.List, judge *site.Judge) *Column {
	c := &Column{Verdicts: judge.CheckList(list), Rules: []RuleTally{}, set: judge.Policy(0).Set}
	var byLine []RuleTally
	for i, verdict := range c.Verdicts {
		weight, line := list.Weight(i), verdict.HomeLine()
		c.Totals[verdict.Outcome()].Add(weight)
		if line == 0 {
			continue
		}
		if line >= len(byLine) {
			byLine = append(byLine, make([]RuleTally, line+1-len(byLine))...)
		}
		rule := &byLine[line]
		rule.Line = line
		rule.Allowed = verdict.Outcome() == site.Allowed
		rule.Add(weight)
	}
	for _, rule := range byLine {
		if rule.URLs > 0 {
			c.Rules = append(c.Rules, rule)
		}
	}
	return c
}

// Loss is the blocked URLs of one rule or one folder.
type Loss struct {
	site.Tally
	Line  int    `json:"line"`  // the rule's line; 0 for a folder
	Label string `json:"label"` // the folder, or the rule
}

// BlockedByRule returns what each rule blocks, worst first.
func (c *Column) BlockedByRule() []Loss {
	losses := []Loss{}
	for _, rule := range c.Rules {
		if !rule.Allowed {
			losses = append(losses, Loss{Tally: rule.Tally, Line: rule.Line, Label: c.labelOf(rule.Line)})
		}
	}
	return worstFirst(losses)
}

func (c *Column) labelOf(line int) string { return prose.Clip(ruleOn(c.set, line).String()) }

// ruleOn returns the rule on a line that decides a verdict.
func ruleOn(set *robots.RuleSet, line int) *robots.Rule {
	rules := set.Rules()
	return rules[sort.Search(len(rules), func(i int) bool { return rules[i].Line >= line })]
}

// lineOf returns the line of the rule with a label that decides any URL, or -1.
func (c *Column) lineOf(label string) int {
	for _, rule := range c.Rules {
		if c.labelOf(rule.Line) == label {
			return rule.Line
		}
	}
	return -1
}

// BlockedByFolder returns what is blocked in each top-level folder, worst first.
func (c *Column) BlockedByFolder(list *site.List) []Loss {
	losses, indexes := []Loss{}, map[string]int{}
	for i, verdict := range c.Verdicts {
		if verdict.Outcome() != site.Disallowed {
			continue
		}
		folder := folderOf(list.Path(i))
		if _, ok := indexes[folder]; !ok {
			indexes[folder] = len(losses)
			losses = append(losses, Loss{Label: folder})
		}
		losses[indexes[folder]].Add(list.Weight(i))
	}
	return worstFirst(losses)
}

func worstFirst(losses []Loss) []Loss {
	order.By(losses, func(a, b Loss) int {
		return cmp.Or(a.WorstFirst(b.Tally), a.Line-b.Line, strings.Compare(a.Label, b.Label))
	})
	return losses
}

// folderOf returns a path's top-level folder, such as "/shop/", or "/" for a page at the root.
func folderOf(path string) string {
	for i := 1; i < len(path) && path[i] != '?'; i++ {
		if path[i] == '/' {
			return path[:i+1]
		}
	}
	return "/"
}
