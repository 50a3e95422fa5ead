package report

import (
	"fmt"
	"slices"
	"strings"

	"github.com/robotslab/robotslab/internal/prose"
	"github.com/robotslab/robotslab/robots/lint"
	"github.com/robotslab/robotslab/robots/site"
)

// concern is one reason why the report is no all-clear. The zero value is none.
type concern struct {
	tone     tone
	sentence string
}

// verdict leads with the worst concern, and names the others.
func (a *author) verdict() callout {
	concerns := []concern{
		a.fileConcern(), a.redirectConcern(), a.otherPagesConcern(), a.otherFilesConcern(), a.pageConcern(),
		a.logConcern(), a.wasteConcern(), a.uncheckedConcern(), a.proposalConcern(),
	}
	var sentences []string
	c := callout{tone: good}
	for _, level := range []tone{bad, warning} {
		for _, one := range concerns {
			if one.tone != level {
				continue
			}
			if len(sentences) == 0 {
				c.tone = level
			}
			sentences = append(sentences, one.sentence)
		}
	}
	if len(sentences) == 0 {
		sentences = append(sentences, "No problems were found in the file.")
	}
	subject := "the site"
	if len(a.hosts) > 0 {
		subject = prose.Clip(a.current.Origin.Host)
	}
	sentences = append(sentences, "Who may read "+subject+": "+a.current.overview.Summary)
	c.lead, c.rest = sentences[0], strings.Join(sentences[1:], " ")
	return c
}

func (a *author) fileConcern() concern {
	problems := len(a.problems())
	blocked := a.blockedPages(a.isAtHome)
	switch {
	case a.current.Status/100 != 2:
		return concern{bad, fmt.Sprintf(
			"The server answers with status %d in place of the file, so its rules do not apply.", a.current.Status)}
	case a.found(closedCode) != nil:
		return concern{bad, "The file keeps a major search engine out of the site, so its pages will drop out of search."}
	case a.found(clicksCode) != nil:
		return concern{bad,
			"The file keeps Google from " + a.tally(a.found(clicksCode).stake) + ", and those visits are at risk."}
	case problems > 0:
		return concern{warning, "The file has " + prose.Count(problems, "problem") + " to fix."}
	case blocked.URLs > 0:
		return concern{warning,
			"The file keeps Google from " + prose.Count(blocked.URLs, "listed page") + ": check that this is intended."}
	default:
		return concern{}
	}
}

func (a *author) blockedPages(counts func(i int) bool) (blocked site.Tally) {
	for i, verdict := range a.current.column.Verdicts {
		if verdict.Outcome() == site.Disallowed && counts(i) {
			blocked.Add(a.URLs.Weight(i))
		}
	}
	return blocked
}

func (a *author) logConcern() concern {
	sum := sumUp(a.visitors)
	switch {
	case sum.robotsFailed > 0:
		return concern{warning, "The server answered " + prose.Count(sum.robotsFailed, "request") +
			" for the file with an error, which can stop Google from reading the whole site."}
	case sum.refused > 0:
		return concern{warning, "The server refused " + prose.Count(sum.refused, "crawler request") +
			" that the file allows: check that this is intended."}
	default:
		return concern{}
	}
}

func (a *author) uncheckedConcern() concern {
	unchecked := a.URLs.Len() - a.current.judged().URLs
	if unchecked == 0 {
		return concern{}
	}
	return concern{warning, prose.Number(unchecked) + " of " + prose.Count(a.URLs.Len(), "listed page") +
		" could not be checked: the address is on another site, or is not valid."}
}

func (a *author) proposalConcern() concern {
	isNewProblem := func(f *finding) bool { return f.fate == added && f.Severity != lint.Info }
	if !slices.ContainsFunc(a.findings, isNewProblem) {
		return concern{}
	}
	return concern{warning, "The proposed file brings a new problem: read the findings before you use it."}
}
