package report

import (
	"strings"

	"github.com/robotslab/robotslab/internal/prose"
	"github.com/robotslab/robotslab/robots/lint"
	"github.com/robotslab/robotslab/robots/site"
)

// maxUrgent is how many findings the first page names.
const maxUrgent = 3

// writeSummary writes the first page, for a reader who knows no SEO.
func (a *author) writeSummary() {
	dateline := a.Date
	if a.current.Origin.Host != "" {
		dateline = a.current.Origin.WithScheme().String() + "/robots.txt · " + a.Date
	}
	a.add(aside(dateline), a.verdict(), a.keyFigures(), say(
		"A site's robots.txt is a small public file. It tells crawlers, the programs that read sites for search engines "+
			"and AI companies, which pages they may read. Blocking a cart or a login page is normal. "+
			"Blocking a page that people should find costs visitors, because Google cannot see what is on it."))
	if a.hasWeights() && a.URLs.WeightName == "clicks" {
		a.add(aside("A click is one visit from a search result, in the period that the imported figures cover."))
	}
	a.writeNextSteps()
	a.writeStance()
}

func (a *author) keyFigures() figures {
	problems, label := len(a.problems())+a.otherProblems(), "problems"
	if problems == 1 {
		label = "problem"
	}
	label += " found in the file"
	if len(a.hosts) > 0 {
		label += "s"
	}
	all := figures{{prose.Number(problems), label}}
	blocked, judged := a.current.blocked(), a.current.judged()
	if judged.URLs > 0 {
		all = append(all, figure{
			prose.Number(blocked.URLs), "of " + prose.Count(judged.URLs, "listed page") + " blocked for Google",
		})
	}
	if judged.Weight > 0 {
		all = append(all, figure{rounded(blocked.Weight), "of " + a.amount(judged.Weight) + " are on blocked pages"})
	}
	if a.Log != nil {
		hits := sumUp(a.visitors)
		all = append(all, figure{
			prose.Number(hits.blocked), "of " + prose.Count(hits.all, "crawler request") + " went to blocked pages",
		})
	}
	return all
}

func (a *author) writeNextSteps() {
	problems := a.problems()
	if len(problems) > 0 {
		var urgent bullets
		for _, f := range first(problems, maxUrgent) {
			text := f.gist()
			if f.stake.URLs > 0 {
				text += " At stake: " + a.tally(f.stake) + "."
			}
			if a.hasProposal() {
				text += " " + string(f.fate) + "."
			}
			urgent = append(urgent, plain(text))
		}
		a.add(section("What matters most"), urgent)
	}
	if a.hasProposal() {
		a.add(section("What the proposed file does"), say(a.describeProposal()))
	}
}

// gist tells a finding by the first sentence of its message, which says more to a client than its title.
func (f *finding) gist() string {
	if f.Code == clicksCode {
		return "Pages that bring visitors from search are blocked."
	}
	sentence, _, _ := strings.Cut(f.Message, ". ")
	if strings.Count(sentence, "“") != strings.Count(sentence, "”") {
		return f.Message // The full stop was the user's.
	}
	return strings.TrimSuffix(sentence, ".") + "."
}

func (a *author) describeProposal() string {
	fates := map[fate]int{}
	for _, f := range a.findings {
		if f.Severity != lint.Info {
			fates[f.fate]++
		}
	}
	text := "A new version of the file is at the end of this report. It has no effect until it is put on the site."
	if len(a.problems()) > 0 {
		text += " It fixes " + prose.Number(fates[fixed]) + " of " + prose.Count(len(a.problems()), "problem") + "."
	}
	if fates[lessened] > 0 {
		text += " It partly fixes " + prose.Number(fates[lessened]) + "."
	}
	if fates[added] > 0 {
		text += " It brings " + prose.Count(fates[added], "new problem") + "."
	}
	var opened, closed site.Tally
	for i, verdict := range a.proposed.column.Verdicts {
		switch verdict.Outcome() {
		case a.current.column.Verdicts[i].Outcome():
		case site.Allowed:
			opened.Add(a.URLs.Weight(i))
		default:
			closed.Add(a.URLs.Weight(i))
		}
	}
	if opened.URLs > 0 {
		text += " It opens " + a.tally(opened) + " to Google."
	}
	if closed.URLs > 0 {
		text += " It newly blocks " + a.tally(closed) + " for Google."
	}
	if a.savedRequests > 0 {
		text += " It would save " + prose.Count(a.savedRequests, "crawler request") + " of those in the log."
	}
	return text
}

func (a *author) writeStance() {
	t := table{titles: []string{"Use of your pages", "Now"}}
	if a.hasProposal() {
		t.titles = append(t.titles, "Proposed")
	}
	for i, stance := range a.current.overview.Choices {
		row := []phrase{plain(useOf(stance.ID)), plain(stateOf(stance.State) + " " + stance.Now)}
		proposed := a.proposed.overview.Choices[i]
		switch {
		case proposed != stance:
			row = append(row, plain(stateOf(proposed.State)+" "+proposed.Now))
		case a.hasProposal():
			row = append(row, plain("The same"))
		}
		t.rows = append(t.rows, row)
	}
	a.add(section("Search and AI"), t, aside(
		"The file is a request, not a lock: crawlers of good standing follow it, and others may not. "+
			"A signal is a line that says how pages may be used once they are read."))
}

func useOf(id string) string {
	switch id {
	case "search":
		return "Listing them in search results"
	case "answers":
		return "Quoting them in AI answers"
	default:
		return "Training AI models on them"
	}
}

func stateOf(state string) string {
	switch state {
	case "allowed":
		return "Allowed."
	case "blocked":
		return "Blocked."
	default:
		return "Partly allowed."
	}
}
