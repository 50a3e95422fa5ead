package readers

import (
	"bytes"
	"io"
	"slices"
	"strings"

	"github.com/robotslab/robotslab/internal/packed"
)

// mapOrTextTable is textTable, except that it also cuts "/old,/new", which could be one URL in any other list.
func mapOrTextTable(m *member, start []byte, told *Member) table {
	t := textTable(m, start, told)
	if told.Choice.Split != nil || slices.ContainsFunc(t.sample, func(row []string) bool { return len(row) > 1 }) {
		return t
	}
	open := func() (io.Reader, error) { return bytes.NewReader(start), nil }
	for _, separator := range []byte(separators) {
		if bytes.IndexByte(start, separator) < 0 {
			continue
		}
		sample, _ := sampleOf(csvRows(open, separator)) // An error comes again when the table is read.
		found := findLayout(sample, Choice{})
		columns := findMap(sample, &found)
		if columns != nil && (columns.isSure || columns.isLikely && !isCutInURLs(sample, columns)) {
			told.Split = nil
			return table{size: m.size, sample: sample, rows: csvRows(m.text, separator)}
		}
	}
	return t
}

// isCutInURLs reports whether the second column is rather the rest of the first, as in "/a,b.html" or "/a?to=/b,/c".
func isCutInURLs(sample [][]string, columns *mapColumns) bool {
	isClearPair := func(row []string) bool {
		return !strings.Contains(cell(row, columns.from), "?") && isListed(cell(row, columns.to))
	}
	return !slices.ContainsFunc(sample, isClearPair)
}

// chooseMap returns the columns of a table that is to be read as a redirect map, or nil. It tells of any doubt.
func chooseMap(t table, found *layout, told *Member) *mapColumns {
	columns, choice := findMap(t.sample, found), told.Choice
	switch {
	case columns == nil:
		return nil
	case choice.URLColumn != nil && (*choice.URLColumn != columns.from || !columns.isSure):
		return nil
	case columns.isSure:
		return columns
	}
	told.Map = &Doubt{Example: columns.example, IfTrue: "a redirect", IfFalse: "no redirect", Taken: columns.isLikely}
	if choice.Map != nil {
		told.Map.Taken = *choice.Map
	}
	if !told.Map.Taken {
		return nil
	}
	if choice.Split == nil {
		told.Split = nil // One question is enough.
	}
	return columns
}

// mapReader gives each row of a redirect map its outcome. The weight of a row belongs to its old URL.
type mapReader struct {
	*tableReader
	*mapColumns
}

func (r mapReader) readRow(row []string) error {
	if filledWidth(row) == 0 {
		return nil
	}
	r.index++
	from, to, status := cell(row, r.from), cell(row, r.to), cell(row, r.status)
	switch {
	case r.index == r.headerRow && filledWidth(row) > 1:
	case r.index <= r.headerRow || strings.HasPrefix(cell(row, 0), "#") || !hasURL(row) && (from == "" || to == ""):
		r.report.skip(skipHeading, row...)
	case !r.isSure && len(row) > 2 && len(severalURLs(row)) > 2:
		return r.takeSeveral(severalURLs(row))
	case hasURL(row) && hasPattern(from, to):
		r.report.skip(skipPattern, row...)
	case flawOf(from) != nil:
		r.report.skip(*flawOf(from), row...)
	case r.hasSlipped(row):
		r.report.skip(skipExtraCells, row...)
	case to == "" || isStatus(status) && !isRedirectStatus(status):
		return r.takeRow(from, row) // The page stays or is gone.
	case flawOf(to) != nil:
		r.report.skip(skipBadRedirect, row...)
	default:
		if err := r.takeRow(from, row); err != nil {
			return err
		}
		return r.takeTarget(r.list, packed.Redirect{From: from, To: to})
	}
	return nil
}

// hasSlipped reports whether a row has more cells than the others. A status, which only some rows give, is none.
func (r mapReader) hasSlipped(row []string) bool {
	width := filledWidth(row)
	if width > 0 && isRedirectStatus(cell(row, width-1)) {
		width--
	}
	return !r.isSheet && width > r.rowWidth
}
