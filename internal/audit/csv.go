package audit

import (
	"strconv"
	"strings"

	"github.com/robotslab/robotslab/internal/prose"
	"github.com/robotslab/robotslab/robots"
	"github.com/robotslab/robotslab/robots/site"
)

// csvPartSize is about how many bytes a part of an export has. WebAssembly never gives memory back, so an export is
// never held whole.
const csvPartSize = 4 << 20

// AppendCSV appends one part, counted from 0, of the rows with a verdict and a line for each crawler and then the rule
// of each, and says how many parts there are. Joined, they are one file, with the BOM and the line ends that Excel
// needs. Every text is quoted, which encoding/csv cannot be told to do: where Excel splits at semicolons, an unquoted
// URL with ";=" in it would start a formula.
func (t *Table) AppendCSV(out []byte, rows []int32, part int) (csv []byte, parts int) {
	rowSize := len(t.List.Text)/max(1, t.List.Len()) + 16 + 48*len(t.Columns)
	rowsInPart := csvPartSize/rowSize + 1
	if part == 0 {
		out = t.appendHeader(out)
	}
	rules := ruleCells{table: t, cells: map[*robots.Rule][]byte{}}
	for i := part * rowsInPart; i < min((part+1)*rowsInPart, len(rows)); i++ {
		out = t.appendRow(out, int(rows[i]), &rules)
	}
	return out, max(len(rows)-1, 0)/rowsInPart + 1
}

func (t *Table) appendHeader(out []byte) []byte {
	var titles []string
	if t.List.Weights != nil {
		titles = append(titles, t.List.WeightName)
	}
	if t.List.Hits != nil {
		titles = append(titles, "crawler hits")
	}
	for _, judge := range t.Judges {
		titles = append(titles, judge.Crawler.Bot.Name, judge.Crawler.Bot.Name+" line")
	}
	for _, judge := range t.Judges {
		titles = append(titles, judge.Crawler.Bot.Name+" rule")
	}
	out = append(out, robots.BOM...)
	out = appendText(out, "URL")
	for _, title := range titles {
		out = append(out, ',')
		// Quotes protect only the first cell from a split at semicolons.
		out = appendText(out, strings.ReplaceAll(title, ";", " "))
	}
	return append(out, "\r\n"...)
}

func (t *Table) appendRow(out []byte, i int, rules *ruleCells) []byte {
	out = appendText(out, t.List.URL(i))
	if t.List.Weights != nil {
		out = append(out, ',')
		out = strconv.AppendFloat(out, t.List.Weights[i], 'f', -1, 64)
	}
	if t.List.Hits != nil {
		out = append(out, ',')
		out = strconv.AppendInt(out, int64(t.List.Hits[i]), 10)
	}
	for _, column := range t.Columns {
		verdict := column.Verdicts[i]
		out = append(out, ',')
		out = append(out, verdict.Outcome().Word()...)
		out = append(out, ',')
		if verdict.Line() > 0 {
			out = strconv.AppendInt(out, int64(verdict.Line()), 10)
		}
	}
	out = rules.appendRow(out, i)
	return append(out, "\r\n"...)
}

// ruleCells writes each deciding rule once.
type ruleCells struct {
	table *Table
	cells map[*robots.Rule][]byte
}

// appendRow appends a cell for each column, with the rule that decides URL i if one does.
func (r *ruleCells) appendRow(out []byte, i int) []byte {
	var cell []byte
	for c, column := range r.table.Columns {
		if c == 0 || column != r.table.Columns[c-1] {
			cell = r.cell(r.table.Judges[c], column.Verdicts[i])
		}
		out = append(out, ',')
		out = append(out, cell...)
	}
	return out
}

func (r *ruleCells) cell(judge *site.Judge, verdict site.Verdict) []byte {
	if verdict.Line() == 0 {
		return nil
	}
	rule := ruleOn(judge.Policy(verdict.Site()).Set, verdict.Line())
	cell := r.cells[rule]
	if cell == nil {
		cell = appendText(nil, guardSemicolons(prose.Clip(rule.String())))
		r.cells[rule] = cell
	}
	return cell
}

// guardSemicolons puts an apostrophe before what would start a formula where Excel splits a later cell at semicolons.
func guardSemicolons(text string) string {
	pieces := strings.Split(text, ";")
	for i, piece := range pieces {
		if i > 0 && startsFormula(strings.TrimLeft(piece, ` "`)) {
			pieces[i] = "'" + piece
		}
	}
	return strings.Join(pieces, ";")
}

func startsFormula(text string) bool {
	start := strings.TrimLeft(text, " ")
	return start != "" && strings.IndexByte("=+-@\t\r\n", start[0]) >= 0
}

// appendText quotes a cell, with an apostrophe before anything that a spreadsheet would take for a formula (OWASP,
// "CSV Injection").
func appendText(out []byte, text string) []byte {
	out = append(out, '"')
	if startsFormula(text) {
		out = append(out, '\'')
	}
	out = append(out, strings.ReplaceAll(text, `"`, `""`)...)
	return append(out, '"')
}
