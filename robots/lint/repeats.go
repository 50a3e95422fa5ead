package lint

import (
	"fmt"
	"slices"
	"strings"

	"github.com/robotslab/robotslab/internal/order"
	"github.com/robotslab/robotslab/internal/prose"
	"github.com/robotslab/robotslab/internal/prover"
	"github.com/robotslab/robotslab/internal/splice"
	"github.com/robotslab/robotslab/robots"
)

// longGroup is the number of rules past which a group is compared only with those that have just as many.
const longGroup = 100

// checkRepeats finds the groups that could be merged: by a name, or by the rules, that they have in common.
func (p *pass) checkRepeats() {
	byRules := map[string]*robots.Group{}
	byName := map[string]*robots.Group{}
	// A group that closes the site to search will be opened one day, and must not take other crawlers along.
	var closingGroups []*robots.Group
	for _, name := range closedTo(p.file) {
		rule := prover.ClosingRule(p.policy(name).Set)
		closingGroups = append(closingGroups, p.file.GroupAt(robots.RFC9309, rule.Line))
	}
	// Sorting a long group's rules is slow, and needless if no other group is as long.
	ofLength := map[int]int{}
	for _, group := range p.file.Groups(robots.RFC9309) {
		ofLength[len(group.Rules)]++
	}
	for _, group := range p.file.Groups(robots.RFC9309) {
		first := group.Agents[0]
		if p.managed.Holds(first.Line) {
			continue
		}
		for _, agent := range group.Agents {
			name := robots.FoldName(agent.Value)
			other := byName[name]
			if other == nil {
				byName[name] = group
			} else if other != group && name != "" {
				p.report(Finding{
					Check: repeatedAgent,
					Span:  p.file.Line(agent.Line).Value,
					Message: fmt.Sprintf(
						"%s also has the group at line %d. Crawlers merge the two, but one group is easier to read.",
						prose.Quote(agent.Value), other.Agents[0].Line),
					Fixes: p.mergeRules(group, other),
				})
			}
		}
		if len(group.Rules) > longGroup && ofLength[len(group.Rules)] == 1 {
			continue
		}
		key := p.signature(group)
		if key == "" || !p.hasOnlyRules(group) || slices.Contains(closingGroups, group) {
			continue
		}
		other := byRules[key]
		if other == nil {
			byRules[key] = group
		} else {
			p.report(Finding{
				Check: sameRules,
				Span:  p.file.Line(first.Line).Value,
				Message: fmt.Sprintf(
					"This group has the same rules as the one at line %d. One group with both names is enough.",
					other.Agents[0].Line),
				Fixes: p.mergeNames(group, other),
			})
		}
	}
}

// hasOnlyRules reports whether a group has no line but User-agent, Allow and Disallow.
func (p *pass) hasOnlyRules(group *robots.Group) bool {
	return !slices.ContainsFunc(p.file.Lines[group.Agents[0].Line:group.LastLine], func(line robots.Line) bool {
		return line.Key.Text != "" && line.Field != robots.UserAgent && !line.Field.IsRule()
	})
}

// move removes a group, and puts those of its lines that keep accepts after line n. A group under a comment stays,
// since its owner keeps it apart on purpose.
func (p *pass) move(group *robots.Group, n int, keep func(robots.Field) bool) []Fix {
	if p.hasHeading(group) {
		return nil
	}
	var edits []robots.Edit
	var kept []string
	for i := group.Agents[0].Line; i <= group.LastLine; i++ {
		line := p.file.Line(i)
		switch {
		case keep(line.Field):
			kept = append(kept, line.Text)
			edits = append(edits, robots.Edit{From: line.Start, To: line.Next()})
		case line.Key.Text != "":
			edits = append(edits, splice.RemoveLine(line))
		}
	}
	above := p.file.Line(group.Agents[0].Line - 1)
	if above.Text == "" {
		edits = append(edits, splice.RemoveLine(above))
	}
	return fixes("Merge the groups", append(edits, splice.InsertAfter(p.file, n, kept...))...)
}

// hasHeading reports whether a comment line stands between a group and the field before it.
func (p *pass) hasHeading(group *robots.Group) bool {
	for n := group.Agents[0].Line - 1; n >= 1 && p.file.Line(n).Key.Text == ""; n-- {
		if p.file.Line(n).Comment.Text != "" {
			return true
		}
	}
	return false
}

func (p *pass) mergeNames(group, into *robots.Group) []Fix {
	last := into.Agents[len(into.Agents)-1]
	return p.move(group, last.Line, func(f robots.Field) bool { return f == robots.UserAgent })
}

func (p *pass) mergeRules(group, into *robots.Group) []Fix {
	if len(group.Agents) > 1 || len(into.Agents) > 1 || !group.Closed || !p.hasOnlyRules(group) {
		return nil
	}
	return p.move(group, into.LastLine, robots.Field.IsRule)
}

// signature is the same for two groups that block the same paths in the same words, in any order.
func (p *pass) signature(group *robots.Group) string {
	signature, known := p.signatures[group]
	if !known && slices.ContainsFunc(group.Rules, func(rule robots.Rule) bool { return !rule.Allows }) {
		lines := splice.RuleLines(robots.NewRuleSet(robots.RFC9309, group.Rules).Rules())
		order.By(lines, strings.Compare)
		signature = strings.Join(lines, "\n")
	}
	p.signatures[group] = signature
	return signature
}
