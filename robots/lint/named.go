package lint

import (
	"fmt"
	"slices"

	"github.com/robotslab/robotslab/internal/order"
	"github.com/robotslab/robotslab/internal/prose"
	"github.com/robotslab/robotslab/internal/prover"
	"github.com/robotslab/robotslab/internal/splice"
	"github.com/robotslab/robotslab/robots"
	"github.com/robotslab/robotslab/robots/bots"
)

var (
	dropsStar = &Check{
		Code:     "named-group-drops-star-rules",
		Severity: Warning,
		Title:    "A named group drops the * rules",
		Doc: "A search or AI crawler that has its own group does not read `*`. " +
			"So it may crawl paths that only `*` blocks.",
	}
	dropsStarMinor = &Check{
		Code:     "other-group-drops-star-rules",
		Severity: Info,
		Title:    "A named group replaces *",
		Doc: "A crawler that has its own group does not read `*`. " +
			"For ad and preview crawlers, that is usually what you want.",
	}
)

// costToTry is the budget's price for judging one example under one group.
const costToTry = 400

// starExample is a Disallow of the * group, and a path that it blocks there.
type starExample struct {
	rule *robots.Rule
	path string
}

// namedGroup is a crawler's own group, and what it lacks of *.
type namedGroup struct {
	bot     bots.Bot
	policy  *robots.Policy
	missing []starExample
}

func (p *pass) checkNamedGroups() {
	// Where * is closed, a named group is how a crawler is let in.
	star := p.policy(robots.Star)
	if star.Set.Len() == 0 || splice.HasBlockAll(star.Set) {
		return
	}
	groups := p.groupsThatDropStar()
	var names []string
	for _, named := range groups {
		if weightOf(named.bot) > 0 {
			names = append(names, named.bot.Name)
		}
	}
	order.By(groups, func(a, b *namedGroup) int { return a.policy.AgentLines[0] - b.policy.AgentLines[0] })
	copied := map[int]bool{}
	for _, named := range groups {
		var patterns []string
		for _, example := range named.missing {
			patterns = append(patterns, example.rule.Value)
		}
		name := prose.Clip(named.bot.Name)
		f := Finding{
			Check:   dropsStarMinor,
			Span:    p.file.Line(named.policy.AgentLines[0]).Value,
			Example: named.missing[0].path,
			Message: fmt.Sprintf("%s has its own group, so it skips the rules for all crawlers (*), and may crawl %s.",
				name, prose.Some(patterns)),
			isGuess: true,
		}
		if weightOf(named.bot) > 0 {
			f.Check = dropsStar
		}
		if f.Check == dropsStar && len(names) > 1 {
			f.Message = fmt.Sprintf(
				"%s have their own groups, so they skip the rules for all crawlers (*). For example, %s may crawl %s.",
				prose.Some(names), name, prose.Some(patterns))
		}
		last := named.policy.Set.Groups[len(named.policy.Set.Groups)-1].LastLine
		if !copied[last] {
			copied[last] = true
			f.Fixes = p.copyStarRules(named, last)
			if f.Fixes == nil && !p.managed.Holds(last) {
				f.Message += " Copy the rules that it needs by hand: copying them all could change other verdicts."
			}
		}
		p.report(f)
	}
}

// starFor returns the rules of * as a crawler would read them. Dialects differ on which URLs "/%7Ea" matches.
func (p *pass) starFor(bot bots.Bot) *robots.RuleSet {
	return p.file.Policy(robots.NewAgent(robots.Star, bot.Dialect)).Set
}

// groupsThatDropStar returns each such group once, for the crawler in it that matters most.
func (p *pass) groupsThatDropStar() []*namedGroup {
	var groups []*namedGroup
	var examples [len(robots.Dialects)][]starExample
	done := map[*robots.Group]bool{}
	crawlers := prover.Crawlers(p.file)
	order.By(crawlers, func(a, b bots.Bot) int { return weightOf(b) - weightOf(a) })
	for _, bot := range crawlers {
		policy := p.file.Policy(bot.Agent())
		if !policy.Via.IsNamed() || bot.IgnoresStar {
			continue
		}
		group := p.file.GroupAt(robots.Google, policy.AgentLines[0])
		if done[group] {
			continue
		}
		done[group] = true
		if !p.budget.Spend(costToTry * policy.Set.Len()) {
			break
		}
		if splice.HasBlockAll(policy.Set) {
			continue
		}
		if examples[bot.Dialect] == nil {
			examples[bot.Dialect] = p.starExamples(p.starFor(bot))
		}
		if !p.budget.Spend(costToTry * len(examples[bot.Dialect])) {
			break
		}
		named := &namedGroup{bot: bot, policy: policy}
		for _, example := range examples[bot.Dialect] {
			if isOpenByAccident(policy.CheckPath(example.path)) {
				named.missing = append(named.missing, example)
			}
		}
		if named.missing != nil {
			groups = append(groups, named)
		}
	}
	return groups
}

func weightOf(bot bots.Bot) int {
	if bot.Purpose.IsSearchOrAI() && !bot.ControlToken {
		return 1
	}
	return 0
}

// starExamples leaves out the rules against styles, scripts and sitemaps, which a crawler is better off without.
func (p *pass) starExamples(star *robots.RuleSet) []starExample {
	needed := map[*robots.Rule]bool{}
	for _, sitemap := range p.file.Sitemaps(robots.Google) {
		if url, err := robots.ParseURL(sitemap.Value); err == nil {
			needed[star.Winner(star.Dialect.Target(url.Path))] = true
		}
	}
	examples := []starExample{}
	for _, rule := range star.Rules() {
		if rule.Allows || p.broken[rule.Line] || needed[rule] || !p.budget.Spend(4*costToTry) {
			continue
		}
		path := prover.Example(star, rule)
		if path != "" && assetsUnder(rule.Pattern).paths == nil {
			examples = append(examples, starExample{rule: rule, path: path})
		}
	}
	return examples
}

// copyStarRules puts the missing rules, and their exceptions, after line n. It offers nothing where groups are fused,
// or where an exception would open what the group blocks.
func (p *pass) copyStarRules(named *namedGroup, n int) []Fix {
	group := p.file.GroupAt(robots.RFC9309, n)
	if group == nil || p.managed.Holds(n) || p.isFused(group) {
		return nil
	}
	var rules []*robots.Rule
	for _, example := range named.missing {
		rules = append(rules, example.rule)
	}
	exceptions := p.exceptionsTo(rules, p.starFor(named.bot))
	rules = append(rules, exceptions...)
	if exceptions != nil && p.opensForAny(n, rules) {
		return nil
	}
	return fixes("Copy the * rules here", splice.InsertAfter(p.file, n, splice.RuleLines(rules)...))
}

// isFused reports whether a field stands between two of a group's User-agent lines.
func (p *pass) isFused(group *robots.Group) bool {
	return slices.ContainsFunc(p.file.Lines[group.Agents[0].Line:group.Agents[len(group.Agents)-1].Line],
		func(line robots.Line) bool { return line.Key.Text != "" && line.Field != robots.UserAgent })
}

// opensForAny reports whether adding rules at line n may open a URL to any crawler that follows the group there.
func (p *pass) opensForAny(n int, added []*robots.Rule) bool {
	for _, audience := range p.audiences() {
		set := audience.Policy.Set
		follows := slices.Contains(set.Groups, p.file.GroupAt(set.Dialect, n))
		if !p.budget.Spend(len(set.Groups)) || follows && p.opensAny(set, slices.Concat(set.Rules(), added)) {
			return true
		}
	}
	return false
}

// isOpenByAccident reports whether a path is open, and no Allow spells it out. Such an Allow opens it on purpose.
func isOpenByAccident(verdict robots.Verdict) bool {
	rule := verdict.Rule
	return verdict.Allowed && (rule == nil || len(rule.Parts) == 1 && len(rule.Parts[0]) <= 1)
}

// exceptionsTo returns the Allow rules of * that open something within some of its Disallow rules.
func (p *pass) exceptionsTo(disallows []*robots.Rule, star *robots.RuleSet) []*robots.Rule {
	blocking := robots.NewRuleSet(star.Dialect, rulesOf(disallows))
	var exceptions []*robots.Rule
	for _, rule := range star.Rules() {
		if rule.Field != robots.Allow || !p.budget.Spend(costToTry) {
			continue
		}
		path := prover.Example(star, rule)
		if path != "" && blocking.Winner(star.Dialect.Target(path)) != nil {
			exceptions = append(exceptions, rule)
		}
	}
	return exceptions
}

func rulesOf(pointers []*robots.Rule) []robots.Rule {
	rules := make([]robots.Rule, len(pointers))
	for i, rule := range pointers {
		rules[i] = *rule
	}
	return rules
}
