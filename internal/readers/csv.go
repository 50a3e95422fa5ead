package readers

import (
	"bufio"
	"errors"
	"io"
	"slices"
	"strings"

	"github.com/robotslab/robotslab/internal/coded"
)

// noSeparator reads a plain list as a table of one column, so that a comma stays in its URL.
const noSeparator = '\n'

// maxLine bounds what is held in memory for one row.
const maxLine = 4 << 20

var errLongLine = coded.TooLarge.Errorf("it has a line longer than the limit of 4 MB, so it is not a table or a list")

// csvRows reads RFC 4180 from a text whose lines end in "\n". Unlike encoding/csv, it keeps damage to its own row: a
// quote that is not closed as it should be, or that would swallow other rows, is an ordinary character.
func csvRows(open func() (io.Reader, error), separator byte) rowSource {
	return func(visit func([]string) error) error {
		r, err := open()
		if err != nil {
			return err
		}
		s := splitter{separator: separator, spansLines: separator != noSeparator}
		// One scan takes all the rows in the buffer, since a scan for each row costs as much as a short row does.
		rows := bufio.NewScanner(r)
		rows.Buffer(make([]byte, 64<<10), maxLine)
		rows.Split(func(data []byte, atEOF bool) (int, []byte, error) {
			length, err := s.visitRows(view(data), atEOF, visit)
			return length, nil, err
		})
		rows.Scan() // It is given no token, so it goes on to the end.
		if errors.Is(rows.Err(), bufio.ErrTooLong) {
			return errLongLine
		}
		return rows.Err()
	}
}

// splitter cuts a text into rows of cells.
type splitter struct {
	separator  byte
	spansLines bool     // a quoted cell may have line breaks
	cells      []string // of the last row; they share its buffer
	widths     [2]int   // of the last rows that were not empty; one of them may be damaged
}

// needMore is the length of a row or a cell whose end is not in the text yet.
const needMore = -1

// visitRows visits the whole rows at the start of a text, and returns their length.
func (s *splitter) visitRows(text string, atEOF bool, visit func([]string) error) (int, error) {
	for at := 0; ; {
		length := s.cutRow(text[at:], atEOF)
		if length <= 0 {
			return at, nil
		}
		if length > 1 {
			s.widths = [2]int{len(s.cells), s.widths[0]}
		}
		if err := visit(s.cells); err != nil {
			return at, err
		}
		at += length
	}
}

// cutRow fills s.cells from the first row of a text, and returns its length with its line break.
func (s *splitter) cutRow(text string, atEOF bool) int {
	cells, separator := s.cells[:0], s.separator
	for at := 0; ; at++ {
		start := at
		for at < len(text) && text[at] == ' ' {
			at++
		}
		var cell string
		if at < len(text) && text[at] == '"' {
			cell, at = s.cutQuoted(text, at, atEOF)
		} else {
			// A call is slow in WebAssembly, so this is not cellEnd.
			for ; at+8 <= len(text); at += 8 {
				marks := markEither(wordAt(text, at), separator, '\n')
				if marks != 0 {
					at += firstMarked(marks)
					break
				}
			}
			for at < len(text) && text[at] != separator && text[at] != '\n' {
				at++
			}
			cell = text[start:at]
		}
		if at == needMore || at == len(text) && !atEOF {
			return needMore
		}
		if len(cells) <= maxColumns || isListed(cell) { // A list on one line has no limit.
			cells = append(cells, cell)
		}
		if at == len(text) || text[at] == '\n' {
			s.cells = cells
			return min(at+1, len(text))
		}
	}
}

// cellEnd returns the index of the next separator or line break, or else the length of the text.
func (s *splitter) cellEnd(text string, at int) int {
	for at < len(text) && text[at] != s.separator && text[at] != '\n' {
		at++
	}
	return at
}

// cutQuoted returns the cell whose opening quote is at an index, and where the cell ends.
func (s *splitter) cutQuoted(text string, opening int, atEOF bool) (cell string, end int) {
	closing, hasPairs, hasBreaks := closingQuote(text, opening)
	end = min(closing+1, len(text))
	for end < len(text) && text[end] == ' ' {
		end++
	}
	isClosed := closing < len(text) && (end == len(text) || text[end] == s.separator || text[end] == '\n')
	isAllThereIs := atEOF || len(text) >= maxLine
	if end == len(text) && !isAllThereIs {
		return "", needMore
	}
	if isClosed && hasBreaks {
		lastLineEnd := strings.IndexByte(text[end:], '\n')
		if lastLineEnd < 0 && !isAllThereIs {
			return "", needMore
		}
		if lastLineEnd < 0 {
			lastLineEnd = len(text) - end
		}
		firstLine := strings.LastIndexByte(text[:opening], '\n') + 1
		isClosed = s.spansLines && !s.holdsRows(text[firstLine:end+lastLineEnd], text[opening:closing])
	}
	if !isClosed {
		return s.cutStray(text, opening)
	}
	cell = text[opening+1 : closing]
	if hasPairs {
		cell = strings.ReplaceAll(cell, `""`, `"`)
	}
	return cell, end
}

// closingQuote returns the index of the next quote that is not one of a pair, or else the length of the text.
func closingQuote(text string, opening int) (at int, hasPairs, hasBreaks bool) {
	for at = opening + 1; at < len(text); at++ {
		if at+8 < len(text) {
			at += min(7, firstMarked(markEither(wordAt(text, at), '"', '\n')))
		}
		switch {
		case text[at] == '\n':
			hasBreaks = true
		case text[at] != '"':
		case at+1 < len(text) && text[at+1] == '"':
			hasPairs = true
			at++
		default:
			return at, hasPairs, hasBreaks
		}
	}
	return len(text), hasPairs, hasBreaks
}

// cutStray returns a cell that starts with a quote and is not quoted. A lone quote is dropped.
func (s *splitter) cutStray(text string, opening int) (cell string, end int) {
	end = s.cellEnd(text, opening)
	cell = text[opening:end]
	if strings.Count(cell, `"`) == 1 {
		cell = cell[1:]
	}
	return cell, end
}

// holdsRows reports whether the lines that a quoted cell would join are rows of their own: as wide as the rows before
// them, and with a URL. The first and the last line hold the cell's neighbours, so they count only together.
func (s *splitter) holdsRows(lines, cell string) bool {
	alone := splitter{separator: s.separator}
	isURL := func(text string) bool {
		return !strings.Contains(text, `"`) && urlStrength(strings.TrimSpace(text)) != notURL
	}
	width := max(s.widths[0], s.widths[1])
	// The width of one row shows too little to break up a cell that joins no others.
	trustsWidth := s.widths[1] > 0 || strings.IndexByte(cell, s.separator) >= 0
	var firstIsRow, firstFits bool
	at := 0
	for line := range strings.Lines(lines) {
		alone.cutRow(line, true)
		isRow := len(alone.cells) >= width && slices.ContainsFunc(alone.cells, isURL)
		fits := trustsWidth && len(alone.cells) == width
		switch {
		case at == 0:
			firstIsRow, firstFits = isRow, fits
		case at+len(line) == len(lines):
			return isRow && (firstIsRow || firstFits && fits)
		case isRow:
			return true
		}
		at += len(line)
	}
	return false
}
