// Package prover compares two robots.txt files by meaning, for every crawler and every URL, and finds rules that have
// no effect.
//
// Answers are exact. Every difference comes with a URL that the real matcher has judged, and "same" is a proof. The
// search can grow exponentially with the wildcards in a rule, so it runs on a [Budget], and says "undecided" rather
// than guess.
//
// Two rule sets can disagree only where a rule that is not in both wins. For each such rule, alone and paired with each
// rule of the opposite verdict, the search lists the most general URLs that match both: every way to interleave and
// overlap their literal parts, with the gaps filled by a character that no rule uses. The budget is counted in steps,
// so that answers repeat. Having no free filler, or a pair of rules with too many parts, is undecided too.
package prover

import (
	"slices"

	"github.com/robotslab/robotslab/robots"
)

// MaxChanges is how many changes a comparison lists before it stops. Nobody reads more.
const MaxChanges = 200

// Outcome is what a comparison concluded.
type Outcome string

// The outcomes.
const (
	Same      Outcome = "same"
	Different Outcome = "different"
	Undecided Outcome = "undecided"
)

// Change is one pair of deciding lines that disagree, and the crawlers for which they do.
type Change struct {
	Difference
	Agents []string // in the order of [Crawlers]

	classes []*class
}

// Result is what [Compare] found.
type Result struct {
	Outcome  Outcome
	Complete bool     // the search ran to its end, so Changes has them all
	Changes  []Change // those of search engines first
}

// Compare lists the changes of meaning between two files, for all of [Crawlers].
func Compare(before, after *robots.File, budget *Budget) Result {
	result := Result{Complete: true}
	crawlers, classes := classify(before, after, budget)
	byLines := map[[2]int][]int{}
	for _, c := range classes {
		complete := Sets(c.before.Set, c.after.Set, budget, func(d Difference) bool {
			lines := [2]int{d.Before.Line(), d.After.Line()}
			for _, i := range byLines[lines] {
				if result.Changes[i].join(c, d) {
					return true
				}
			}
			if len(result.Changes) == MaxChanges {
				return false
			}
			byLines[lines] = append(byLines[lines], len(result.Changes))
			result.Changes = append(result.Changes, Change{Difference: d, classes: []*class{c}})
			return true
		})
		result.Complete = result.Complete && complete
	}
	for i := range result.Changes {
		change := &result.Changes[i]
		change.Agents = names(crawlers, change.classes)
	}
	result.Outcome = outcome(len(result.Changes) > 0, result.Complete)
	return result
}

// join adds a class to a change with the same lines, if one of the two example URLs serves for all.
func (c *Change) join(other *class, d Difference) bool {
	switch {
	case slices.Contains(c.classes, other):
		return true
	case c.resolved != d.resolved:
		return false
	case other.shows(c.Difference):
	case !slices.ContainsFunc(c.classes, func(own *class) bool { return !own.shows(d) }):
		c.Difference = d
	default:
		return false
	}
	c.classes = append(c.classes, other)
	return true
}

// Decide is [Compare] for the outcome alone. It stops at the first difference.
func Decide(before, after *robots.File, budget *Budget) Outcome {
	_, classes := classify(before, after, budget)
	result := Same
	for _, c := range classes {
		switch decideSets(c.before.Set, c.after.Set, budget) {
		case Different:
			return Different
		case Undecided:
			result = Undecided
		}
	}
	return result
}

// Affected returns the crawlers for which any verdict changes, and whether the rest are proven not to.
func Affected(before, after *robots.File, budget *Budget) (agents []string, complete bool) {
	crawlers, classes := classify(before, after, budget)
	complete = true
	classes = slices.DeleteFunc(classes, func(c *class) bool {
		result := decideSets(c.before.Set, c.after.Set, budget)
		complete = complete && result != Undecided
		return result != Different
	})
	return names(crawlers, classes), complete
}

func decideSets(before, after *robots.RuleSet, budget *Budget) Outcome {
	differs := false
	complete := Sets(before, after, budget, func(Difference) bool {
		differs = true
		return false
	})
	return outcome(differs, complete)
}

func outcome(differs, complete bool) Outcome {
	switch {
	case differs:
		return Different
	case complete:
		return Same
	default:
		return Undecided
	}
}
