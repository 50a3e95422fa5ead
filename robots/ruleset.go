package robots

import (
	"strings"
	"sync"
)

// RuleSet is the merged rules of some groups. Within a File, crawlers of one dialect that follow the same groups get
// the same *RuleSet, so the pointer serves as a key for sharing work. It is compiled on first use.
type RuleSet struct {
	Dialect Dialect
	Groups  []*Group

	twin    *RuleSet // see Canonical
	once    sync.Once
	rules   []*Rule
	compile sync.Once
	matcher *matcher
}

// NewRuleSet returns a rule set of loose rules, such as those of [Dialect.Rules].
func NewRuleSet(d Dialect, rules []Rule) *RuleSet {
	return &RuleSet{Dialect: d, Groups: []*Group{{Rules: rules}}}
}

// Canonical returns the first set of the file that has the same rules as this one, in any dialect. The two give one
// verdict on any target, so what is proven of one holds for the other, and they share their compiled form.
func (s *RuleSet) Canonical() *RuleSet {
	if s.twin != nil {
		return s.twin
	}
	return s
}

// share makes other, which may be nil, the canonical set if it has the same rules.
func (s *RuleSet) share(other *RuleSet) {
	if other == nil || s.twin != nil {
		return
	}
	sameEscapes := s.Dialect.quirks().rawEscapes == other.Dialect.quirks().rawEscapes
	for g, group := range s.Groups {
		theirs := other.Groups[g].Rules
		if len(theirs) != len(group.Rules) {
			return
		}
		for i := range theirs {
			a, b := &group.Rules[i], &theirs[i]
			if a.rank() != b.rank() || a.Allows != b.Allows || a.Pattern != b.Pattern || a.Value != b.Value ||
				!sameEscapes && !isPlainPath(a.Pattern) && strings.Contains(a.Pattern, "%") {
				return
			}
		}
	}
	s.twin = other.Canonical()
}

// Len returns the number of rules, without listing them.
func (s *RuleSet) Len() int {
	n := 0
	for _, group := range s.Groups {
		n += len(group.Rules)
	}
	return n
}

// Rules returns the rules in file order.
func (s *RuleSet) Rules() []*Rule {
	s = s.Canonical()
	s.once.Do(func() {
		s.rules = make([]*Rule, 0, s.Len())
		for _, group := range s.Groups {
			for i := range group.Rules {
				s.rules = append(s.rules, &group.Rules[i])
			}
		}
	})
	return s.rules
}

// Winner returns the rule that decides a target in the form of [Dialect.Target], or nil if none matches.
func (s *RuleSet) Winner(target string) *Rule {
	rule, _ := s.compiled().search(target, nil, nil)
	return rule
}

// Probe is Winner as if the rule without, which may be nil, were not in the set. It also returns about how many
// bytes it had to look at, for callers that ration their work.
func (s *RuleSet) Probe(target string, without *Rule) (winner *Rule, work int) {
	return s.compiled().search(target, without, nil)
}

func (s *RuleSet) compiled() *matcher {
	s = s.Canonical()
	s.compile.Do(func() { s.matcher = newMatcher(s.Rules()) })
	return s.matcher
}
