package audit

import (
	"slices"

	"github.com/robotslab/robotslab/internal/urllist"
	"github.com/robotslab/robotslab/robots/site"
)

// Query chooses and orders a table's rows. The zero Query is every row, in the list's order.
type Query struct {
	Search string `json:"search"` // in the URL, in any letter case
	// Show is "blocked" (for any crawler), "allowed" (for all), "mixed" (the crawlers disagree), "none" (no verdict),
	// or empty for all.
	Show   string `json:"show"`
	Column int    `json:"column"` // the crawler that Rule, Folder and the verdict order are about
	// Rule is the label of a [Loss], to show only what that rule decides. A line number would soon be another rule's.
	Rule   string `json:"rule"`
	Folder string `json:"folder"` // only what is blocked in this top-level folder
	// Sort is "url", "weight" or "hits" (greatest first), "verdict" (blocked first), or empty for the list's order.
	Sort     string `json:"sort"`
	Reversed bool   `json:"reversed"`
}

// Rows returns the indexes of the URLs that the query shows, in its order. The last answer is kept, for scrolling.
func (t *Table) Rows(q Query) []int32 {
	if t.rows != nil && t.query == q {
		return t.rows
	}
	rows := slices.Clone(t.List.Sorted(urllist.Order(q.Sort)))
	keepIf := func(passes func(i int) bool) {
		rows = slices.DeleteFunc(rows, func(i int32) bool { return !passes(int(i)) })
	}
	found := t.List.Search(q.Search)
	if found != nil {
		keepIf(func(i int) bool { return found[i] })
	}
	if q.Show != "" {
		keepIf(func(i int) bool { return t.shows(q.Show, i) })
	}
	if q.Column >= 0 && q.Column < len(t.Columns) {
		verdicts := t.Columns[q.Column].Verdicts
		if q.Rule != "" {
			line := t.Columns[q.Column].lineOf(q.Rule)
			keepIf(func(i int) bool { return verdicts[i].HomeLine() == line })
		}
		if q.Folder != "" {
			keepIf(func(i int) bool { return verdicts[i].Outcome() == site.Disallowed })
			keepIf(func(i int) bool { return folderOf(t.List.Path(i)) == q.Folder })
		}
		if q.Sort == "verdict" {
			rows = blockedFirst(rows, verdicts)
		}
	}
	if q.Reversed {
		slices.Reverse(rows)
	}
	t.query, t.rows = q, rows
	return rows
}

func blockedFirst(rows []int32, verdicts []site.Verdict) []int32 {
	var byOutcome [4][]int32
	for _, i := range rows {
		outcome := verdicts[i].Outcome()
		byOutcome[outcome] = append(byOutcome[outcome], i)
	}
	return slices.Concat(byOutcome[:]...)
}

func (t *Table) shows(show string, i int) bool {
	const blocked, allowed = 1 << site.Disallowed, 1 << site.Allowed
	outcomes := 0
	for _, column := range t.Columns {
		outcomes |= 1 << column.Verdicts[i].Outcome()
	}
	switch show {
	case "blocked":
		return outcomes&blocked != 0
	case "allowed":
		return outcomes == allowed
	case "mixed":
		return outcomes == blocked|allowed
	case "none":
		return outcomes&(blocked|allowed) == 0
	}
	return true
}
