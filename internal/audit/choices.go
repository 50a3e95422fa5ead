package audit

import (
	"fmt"

	"github.com/robotslab/robotslab/robots"
	"github.com/robotslab/robotslab/robots/edit"
	"github.com/robotslab/robotslab/robots/usage"
)

// Stance is where a file stands on one use of its pages.
type Stance struct {
	ID    string `json:"id" ts:"'search' | 'answers' | 'training'"`
	State string `json:"state" ts:"'allowed' | 'mixed' | 'blocked'"`
	Now   string `json:"now"` // its crawlers and its signals, in a sentence or two
}

var choiceIDs = [...]string{usage.Search: "search", usage.AIInput: "answers", usage.AITrain: "training"}

func choices(crawlers []CrawlerAccess, star *robots.RuleSet) []Stance {
	var all []Stance
	for _, use := range usage.Uses {
		var access accessCount
		heard := map[*robots.RuleSet]bool{star: true}
		for i := range crawlers {
			crawler := &crawlers[i]
			if its, hasUse := edit.UseOf(&crawler.bot); hasUse && its == use && crawler.counts() {
				access.add(crawler)
				heard[crawler.set] = heard[crawler.set] || !crawler.Closed
			}
		}
		all = append(all, stanceOf(use, access, answersGiven(use, heard)))
	}
	return all
}

// answersGiven tells which answers about a use the heard sets give, for the home page or for any signal's own path.
func answersGiven(use usage.Use, heard map[*robots.RuleSet]bool) (given [usage.No + 1]bool) {
	for set, isHeard := range heard {
		if !isHeard {
			continue
		}
		signals := usage.Of(set)
		given[signals.At("/").Says[use]] = true
		for _, statement := range signals.Statements {
			if statement.Path != "" && statement.Says[use] != usage.Unstated {
				given[statement.Says[use]] = true
			}
		}
	}
	return given
}

func stanceOf(use usage.Use, access accessCount, given [usage.No + 1]bool) Stance {
	c := Stance{ID: choiceIDs[use], State: "mixed"}
	switch access.blocked {
	case 0:
		c.Now = fmt.Sprintf("All %d crawlers may come in.", access.all)
		if !given[usage.No] {
			c.State = "allowed"
		}
	case access.all:
		c.State, c.Now = "blocked", fmt.Sprintf("All %d crawlers are blocked.", access.all)
	case 1:
		c.Now = fmt.Sprintf("1 of %d crawlers is blocked.", access.all)
	default:
		c.Now = fmt.Sprintf("%d of %d crawlers are blocked.", access.blocked, access.all)
	}
	switch given {
	case [...]bool{usage.Unstated: true, usage.No: false}:
	case [...]bool{usage.Yes: true, usage.No: false}:
		c.Now += " A signal line in the file permits this use."
	case [...]bool{usage.No: true}:
		c.Now += " A signal line in the file forbids this use."
	default:
		c.Now += " The file's signal lines differ by crawler or by page."
	}
	return c
}
