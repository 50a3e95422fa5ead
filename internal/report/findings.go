package report

import (
	"fmt"
	"strings"

	"github.com/robotslab/robotslab/internal/order"
	"github.com/robotslab/robotslab/internal/prose"
	"github.com/robotslab/robotslab/robots"
	"github.com/robotslab/robotslab/robots/lint"
	"github.com/robotslab/robotslab/robots/site"
)

// How much is shown before a list is cut short. The report says how much it leaves out.
const (
	maxCards    = 100
	maxHints    = 100
	maxFixLines = 12
	maxBars     = 10
	maxPages    = 10
)

func (a *author) writeFindings() {
	var serious []*finding
	var hints bullets
	for _, f := range a.findings {
		if f.Severity == lint.Info {
			hints = append(hints, a.hintOf(f))
		} else {
			serious = append(serious, f)
		}
	}
	a.add(heading{level: 2, text: "Findings", startsPage: true}, aside(a.describeRanking()))
	if len(a.hosts) > 0 {
		a.add(subsection("In the file of " + prose.Clip(a.current.Origin.String())))
	}
	if len(serious) == 0 {
		a.add(say("There are no errors or warnings."))
	}
	for i, f := range first(serious, maxCards) {
		a.add(a.cardOf(i+1, f))
	}
	a.add(andMore(len(serious), maxCards, "finding")...)
	if len(hints) > 0 {
		a.add(subsection("Hints on style and other small things"), bullets(first(hints, maxHints)))
		a.add(andMore(len(hints), maxHints, "hint")...)
	}
}

func (a *author) describeRanking() string {
	text := "An error is a line that does not do what it says. A warning is one that probably does harm by accident. "
	if a.hasProposal() {
		text = "The findings and their line numbers are for the current file, before the proposed changes. " + text
	}
	if !a.hasWeights() {
		return text + "No click data was given, so the findings are ranked by how serious they are."
	}
	return text + "They are ranked by the " + prose.Clip(a.URLs.WeightName) + " at stake: those of the listed pages " +
		"that the lines keep from Google, or that the fix would open or block. One page can count in several findings."
}

// place writes "Line 4 and 2 more".
func (f *finding) place() string {
	text := "Line " + prose.Number(f.Line)
	more := len(f.lines()) - 1
	if more > 0 {
		text += " and " + prose.Number(more) + " more"
	}
	if f.fate == added {
		text += " of the proposed file"
	}
	return text
}

func (a *author) hintOf(f *finding) phrase {
	text := f.place() + ": " + f.Title + ". " + f.Message
	if a.hasProposal() && f.fate != remains {
		text += " " + string(f.fate) + "."
	}
	return plain(text)
}

func (a *author) cardOf(number int, f *finding) card {
	c := card{tone: warning, title: fmt.Sprintf("%d. %s", number, f.Check.Title), labels: []string{"Warning"}}
	if f.Severity == lint.Error {
		c.tone, c.labels = bad, []string{"Error"}
	}
	if f.stake.URLs > 0 {
		c.labels = append(c.labels, "At stake: "+a.tally(f.stake))
	}
	if f.isUnweighed {
		c.labels = append(c.labels, "Stake not counted: too many findings")
	}
	if a.hasProposal() {
		c.labels = append(c.labels, string(f.fate))
	}
	if f.fate == fixed {
		c.tone = good
	}
	c.body = append([]block{say(f.place() + ": " + forClient(f.Message))}, f.remedy()...)
	return c
}

// forClient leaves out the way to Test URLs, which the client does not have.
func forClient(message string) string {
	message, _, _ = strings.Cut(message, " Test URLs lists them")
	return message
}

func (f *finding) remedy() []block {
	if f.Code == clicksCode {
		return []block{say("Fix: Remove or narrow the rule, or add an Allow line for each page that should be found.")}
	}
	if len(f.Fixes) == 0 {
		return nil
	}
	fix := f.Fixes[0]
	text := "Fix: " + fix.Title + "."
	if fix.Safe {
		text += " This changes nothing for any crawler."
	}
	for _, other := range f.Fixes[1:] {
		text += " Or: " + other.Title + "."
	}
	lines := fixLines(f.in.File, fix.Edits)
	shown := listing{lines: first(lines, maxFixLines), isDiff: true}
	return append([]block{say(text), shown}, andMore(len(lines), maxFixLines, "line")...)
}

// fixLines returns the lines that some edits remove and add.
func fixLines(file *robots.File, edits []robots.Edit) []string {
	var lines []string
	for _, change := range diffLines(linesOf(file), linesOf(robots.Parse(robots.Apply(file.Source, edits)))) {
		if change.sign != ' ' {
			lines = append(lines, change.String())
		}
	}
	return lines
}

func (a *author) writeBlockedPages() {
	blocked, judged := a.current.blocked(), a.current.judged()
	if judged.URLs == 0 {
		return
	}
	a.add(section("Pages that Google may not read"))
	if blocked.URLs == 0 {
		a.add(say("The current file blocks none of the " + a.tally(judged) + " in the list."))
		return
	}
	a.add(say("Blocked now: " + a.tally(blocked) + ", of " + a.tally(judged) + " in the list."))

	tallies := map[int]site.Tally{} // by line
	var top []int
	for i, verdict := range a.current.column.Verdicts {
		if verdict.Outcome() != site.Disallowed {
			continue
		}
		line := verdict.Line()
		if !a.isAtHome(i) {
			line = elsewhere
		}
		tally := tallies[line]
		tally.Add(a.URLs.Weight(i))
		tallies[line] = tally
		top = order.KeepTop(top, i, maxPages, a.URLs.Weight)
	}
	a.writeRuleChart(tallies)
	a.add(a.tableOfPages(top))
	a.add(andMore(blocked.URLs, maxPages, "page")...)
}

// elsewhere stands for the line of a rule in another host's file.
const elsewhere = -1

func (a *author) writeRuleChart(tallies map[int]site.Tally) {
	var lines []int
	for line := range tallies {
		lines = append(lines, line)
	}
	order.By(lines, func(m, n int) int {
		if tallies[m] == tallies[n] {
			return m - n
		}
		return tallies[m].WorstFirst(tallies[n])
	})
	c := chart{title: "What each rule blocks"}
	for _, line := range first(lines, maxBars) {
		tally := tallies[line]
		c.bars = append(c.bars, bar{a.ruleAt(line), []part{{tone: bad, size: a.size(tally)}}, a.tally(tally)})
	}
	a.add(c)
	a.add(andMore(len(lines), maxBars, "rule")...)
}

func (a *author) ruleAt(line int) phrase {
	switch line {
	case elsewhere:
		return plain("The file of another host")
	case 0:
		return plain("The file's status or size")
	default:
		rule := a.current.File.Line(line)
		return code(prose.Clip(rule.Key.Text + ": " + rule.Value.Text)).then(" (line " + prose.Number(line) + ")")
	}
}

func (a *author) tableOfPages(indexes []int) table {
	t := table{titles: []string{"Blocked page"}}
	if a.hasWeights() {
		t.titles = append(t.titles, prose.Clip(a.URLs.WeightName))
	}
	if a.hasProposal() {
		t.titles = append(t.titles, "Proposed")
	}
	for _, i := range indexes {
		row := []phrase{code(prose.Clip(a.URLs.URL(i)))}
		if a.hasWeights() {
			row = append(row, plain(rounded(a.URLs.Weight(i))))
		}
		if a.hasProposal() {
			row = append(row, plain(a.proposed.column.Verdicts[i].Outcome().Word()))
		}
		t.rows = append(t.rows, row)
	}
	return t
}
