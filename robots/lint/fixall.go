package lint

import (
	"github.com/robotslab/robotslab/internal/prose"
	"github.com/robotslab/robotslab/internal/prover"
	"github.com/robotslab/robotslab/internal/splice"
	"github.com/robotslab/robotslab/robots"
	"github.com/robotslab/robotslab/robots/edit"
)

// FixAllSafe makes the first fix of each finding, as far as they are proven to change no verdict all together.
// It leaves alone what the checks in [Options.Disable] find, and returns an error if a code there is unknown.
func FixAllSafe(file *robots.File, options Options) (edit.Plan, error) {
	if err := options.Validate(); err != nil {
		return edit.Plan{}, err
	}
	if err := splice.Check(file); err != nil {
		return edit.Plan{}, err
	}
	total := 0
	var notes []string
	// A fix may overlap another, or bring a new finding to light.
	for round := 1; ; round++ {
		edits, count := safeFixes(file, options)
		if count == 0 {
			break
		}
		total += count
		file = splice.Apply(file, edits...)
		if round == maxFixRounds || round*len(file.Source) > maxFixBytes {
			notes = []string{"There may be more safe fixes. Run this again to make those too."}
			break
		}
	}
	if total == 0 {
		notes = []string{"No fix is proven to be safe. Open each one to see what it would change."}
	}
	return edit.Plan{Title: "Make " + prose.Count(total, "safe change"), Text: file.Source, Notes: notes}, nil
}

// These bound how often the checks are made again, and on how much text in all.
const (
	maxFixRounds = 12
	maxFixBytes  = robots.MaxSize
)

// safeFixes returns the edits of those first fixes that are safe together, and how many fixes that is.
func safeFixes(file *robots.File, options Options) (edits []robots.Edit, count int) {
	var changes [][]robots.Edit
	budget := prover.NewBudget(prover.DefaultWork / 2)
	for _, finding := range Run(file, options) {
		if len(finding.Fixes) == 0 {
			continue
		}
		fix := finding.Fixes[0]
		// Run may have run out of budget before it came to this fix.
		if fix.Safe || !fix.removesWaiting && prover.Harmless(file, fix.Edits, budget) {
			changes = append(changes, fix.Edits)
		}
	}
	return prover.HarmlessTogether(file, changes, prover.NewBudget(prover.DefaultWork/2))
}
