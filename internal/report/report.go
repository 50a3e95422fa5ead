// Package report writes up an audit for a client, as HTML and as Markdown from one [Document].
//
// A report is about the current file, which is the one that crawlers have seen. Edits to it are a proposal: each
// finding says whether the proposal fixes it, and the last section shows its changes.
package report

import (
	"cmp"
	"math"
	"strings"

	"github.com/robotslab/robotslab/internal/audit"
	"github.com/robotslab/robotslab/internal/imported"
	"github.com/robotslab/robotslab/internal/packed"
	"github.com/robotslab/robotslab/internal/prose"
	"github.com/robotslab/robotslab/robots"
	"github.com/robotslab/robotslab/robots/bots"
	"github.com/robotslab/robotslab/robots/site"
)

// Input is all that a report rests on.
type Input struct {
	Name     string // of the site, for the title; "" for its host
	Date     string // as it is to be shown
	FileName string // "" if the robots.txt did not come from a file

	// The same sites, with the home's file as it is and as it is proposed. Without a proposal, the two texts are equal.
	Current, Proposed *site.Set

	URLs             *site.List          // it may be empty, but not nil
	ListNames        []string            // the files that they came from; none if they were typed
	Maps             [][]packed.Redirect // the redirects of those files
	SkippedRedirects int                 // their rules that were not read, such as those with a pattern
	Log              *audit.Log          // or nil
	LogNames         []string
	Crawled          *imported.Pages // the files and the logs joined, or nil without a log

	Page    *packed.Page // what the Page view holds, or nil
	PageURL string
}

// version is what is known of the current or of the proposed file.
type version struct {
	site.Site
	overview audit.Overview
	google   *site.Judge
	column   *audit.Column // the list, judged for Googlebot
	moves    moves         // zero without a map
}

func newVersion(sites *site.Set, list *site.List) *version {
	google := sites.Judge(site.CrawlerOf(bots.Resolve("Googlebot")))
	column := audit.NewTable(list, []*site.Judge{google}).Columns[0]
	return &version{Site: sites.Sites()[0], overview: audit.NewOverview(sites), google: google, column: column}
}

// author writes one report.
type author struct {
	Input
	Document
	current, proposed *version // the same without a proposal
	findings          []*finding
	hosts             []otherHost
	page              *checkedPage // or nil
	wasted            wasted
	visitors          []audit.CrawlerHits
	savedRequests     int // of the log, by the proposal
}

// New makes the report.
func New(input Input) (*Document, error) {
	a := &author{Input: input, current: newVersion(input.Current, input.URLs)}
	a.proposed = a.current
	if input.Proposed.Sites()[0].File.Source != a.current.File.Source {
		a.proposed = newVersion(input.Proposed, input.URLs)
	}
	if err := cmp.Or(a.judgeLog(), a.findWaste()); err != nil {
		return nil, err
	}
	a.judgeRedirects()
	a.judgePage()
	a.findings = a.rankedFindings()
	a.hosts = a.checkOtherHosts()

	a.title = "robots.txt report"
	name := cmp.Or(strings.TrimSpace(input.Name), a.current.Origin.Host)
	if name != "" {
		a.title += " for " + prose.Clip(name)
	}
	a.writeSummary()
	a.writeFindings()
	a.writeOtherHosts()
	a.writePage()
	a.writeRedirects()
	a.writeBlockedPages()
	a.writeCrawlers()
	a.writeLog()
	a.writeWaste()
	a.writeSources()
	a.writeFile()
	return &a.Document, nil
}

func (a *author) hasProposal() bool { return a.proposed != a.current }

// checkedURLs returns the list of Test URLs, which has a log's URLs too unless it was typed.
func (a *author) checkedURLs() *site.List {
	isTyped := len(a.ListNames) == 0 && a.URLs.Len() > 0
	if a.Crawled == nil || isTyped {
		return a.URLs
	}
	return a.Crawled.List
}

func (a *author) hasWeights() bool { return a.URLs.Weights != nil }

// judged returns the listed URLs that have a verdict.
func (v *version) judged() site.Tally {
	blocked, allowed := v.blocked(), v.column.Totals[site.Allowed]
	return site.Tally{URLs: blocked.URLs + allowed.URLs, Weight: blocked.Weight + allowed.Weight}
}

func (v *version) blocked() site.Tally { return v.column.Totals[site.Disallowed] }

func rounded(weight float64) string { return prose.Number(int(math.Round(bounded(weight)))) }

// amount writes "1,240 clicks".
func (a *author) amount(weight float64) string {
	number, name := rounded(weight), prose.Clip(a.URLs.WeightName)
	switch {
	case number == "1" && name == "clicks":
		return "1 click"
	case strings.HasPrefix(name, "%"):
		return number + name
	default:
		return number + " " + name
	}
}

// tally writes "3 pages with 1,240 clicks".
func (a *author) tally(t site.Tally) string {
	pages := prose.Count(t.URLs, "page")
	if !a.hasWeights() {
		return pages
	}
	return pages + " with " + a.amount(t.Weight)
}

// size is how large a tally is drawn.
func (a *author) size(t site.Tally) float64 {
	if a.current.blocked().Weight > 0 {
		return t.Weight
	}
	return float64(t.URLs)
}

// andMore returns the note under a list that was cut short, or nothing.
func andMore(all, shown int, noun string) []block {
	if all <= shown {
		return nil
	}
	return []block{aside("Not shown: " + prose.Count(all-shown, "more "+noun) + ".")}
}

func first[T any](items []T, limit int) []T { return items[:min(len(items), limit)] }

func linesOf(file *robots.File) []string {
	lines := make([]string, len(file.Lines))
	for i := range lines {
		lines[i] = strings.TrimPrefix(file.Lines[i].Text, robots.BOM)
	}
	if len(lines) > 0 && lines[len(lines)-1] == "" && file.Lines[len(lines)-1].EOL == "" {
		return lines[:len(lines)-1] // Nothing follows the last line end.
	}
	return lines
}
