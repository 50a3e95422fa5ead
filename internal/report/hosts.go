package report

import (
	"slices"

	"github.com/robotslab/robotslab/internal/prose"
	"github.com/robotslab/robotslab/robots/lint"
	"github.com/robotslab/robotslab/robots/site"
)

// otherHost is the errors and warnings in the file of a host that is not in the editor.
type otherHost struct {
	site.Site
	problems []lint.Finding
	isClosed bool // to a major search engine, by its rules or by its status
}

func (a *author) checkOtherHosts() []otherHost {
	others := a.Current.Sites()[1:]
	if len(others) == 0 {
		return nil
	}
	list := a.checkedURLs().PlacedOn(a.Current.PathsOn())
	hosts := make([]otherHost, len(others))
	for i, other := range others {
		hosts[i].Site = other
		if other.Status/100 != 2 { // Its rules do not apply.
			root := other.Origin.WithScheme().String() + "/"
			hosts[i].isClosed = a.current.google.Check(root).Outcome() == site.Disallowed
			continue
		}
		options := lint.Options{Site: other.Origin}
		found := append(lint.Run(other.File, options), lint.RunURLs(other.File, list, options)...)
		hosts[i].isClosed = slices.ContainsFunc(found, func(f lint.Finding) bool { return f.Code == closedCode })
		hosts[i].problems = slices.DeleteFunc(found, isHint)
	}
	return hosts
}

func isHint(f lint.Finding) bool { return f.Severity == lint.Info }

func (a *author) otherProblems() (count int) {
	for _, host := range a.hosts {
		count += len(host.problems)
	}
	return count
}

func (a *author) otherFilesConcern() concern {
	var closed []string
	for _, host := range a.hosts {
		if host.isClosed {
			closed = append(closed, prose.Clip(host.Origin.Host))
		}
	}
	switch {
	case closed != nil:
		return concern{bad, "A major search engine is kept out of all of " + prose.Some(closed) + "."}
	case a.otherProblems() > 0:
		return concern{warning, "The files of other hosts have " + prose.Count(a.otherProblems(), "problem") + " to fix."}
	default:
		return concern{}
	}
}

func (h *otherHost) withoutFindings() string {
	answer := "The server answers with status " + prose.Number(h.Status) + " in place of the file, so Google "
	switch {
	case h.Status/100 == 2:
		return "There are no errors or warnings."
	case h.isClosed:
		return answer + "stops reading the site."
	default:
		return answer + "may read every page."
	}
}

func (a *author) writeOtherHosts() {
	for _, host := range a.hosts {
		a.add(subsection("In the file of " + prose.Clip(host.Origin.String())))
		if len(host.problems) == 0 {
			a.add(say(host.withoutFindings()))
			continue
		}
		var problems bullets
		for _, f := range first(host.problems, maxPages) {
			text := "Line " + prose.Number(f.Line) + ": " + f.Check.Title + ". " + forClient(f.Message)
			if len(f.Fixes) > 0 {
				text += " Fix: " + f.Fixes[0].Title + "."
			}
			problems = append(problems, plain(text))
		}
		a.add(problems)
		a.add(andMore(len(host.problems), maxPages, "finding")...)
	}
}

// otherPagesConcern is about the listed pages that other hosts block.
func (a *author) otherPagesConcern() concern {
	const lead = "The files of other hosts keep Google from "
	blocked := a.blockedPages(func(i int) bool { return !a.isAtHome(i) })
	switch {
	case blocked.Weight > 0:
		return concern{bad, lead + a.tally(blocked) + ", and those visits are at risk."}
	case blocked.URLs > 0:
		return concern{warning, lead + prose.Count(blocked.URLs, "listed page") + ": check that this is intended."}
	default:
		return concern{}
	}
}
