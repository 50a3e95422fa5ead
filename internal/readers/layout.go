package readers

import (
	"slices"
	"strconv"
	"strings"

	"github.com/robotslab/robotslab/robots"
)

// How surely a cell is a URL.
const (
	notURL = iota
	withoutScheme
	barePath
	wholeURL
)

// httpsWord starts nearly every URL. A test for it needs no call, which is slow in WebAssembly.
var httpsWord = wordAt("https://", 0)

func urlStrength(text string) int {
	switch {
	case len(text) >= 8 && wordAt(text, 0) == httpsWord:
		return wholeURL
	case hasWebScheme(text):
		return wholeURL
	case strings.HasPrefix(text, "/"):
		return barePath
	case !strings.Contains(text, "."):
		return notURL
	}
	if url, err := robots.ParseURL(text); err == nil && url.Origin.Host != "" {
		return withoutScheme
	}
	return notURL
}

func hasWebScheme(text string) bool {
	if len(text) < len("https://") {
		return false
	}
	return strings.EqualFold(text[:len("http://")], "http://") || strings.EqualFold(text[:len("https://")], "https://")
}

// layout says which rows and columns of a table hold what.
type layout struct {
	header    []string // nil if there is none
	headerRow int      // -1 if there is none
	firstRow  int      // of data
	width     int      // of the widest row

	usualWidth  int  // of the rows with a URL
	rowWidth    int  // the most cells that a sound row has
	canEndEmpty bool // some sound row has an empty last cell

	urlColumn     int
	weightColumn  int // -1 for none
	weightName    string
	weightHeader  string
	robotsColumns []int // they may say noindex

	// Counted over the sample's rows of data.
	urlRows    int // with a URL
	filledRows int // with anything
}

// findLayout finds the URL column by its content, since headers come in any language. They only break ties.
func findLayout(sample [][]string, choice Choice) layout {
	scores := columnScores(sample)
	l := layout{weightColumn: -1, headerRow: -1, width: len(scores)}
	if len(scores) == 0 {
		return l
	}
	if choice.URLColumn != nil {
		l.urlColumn = *choice.URLColumn
	} else {
		l.findURLColumn(sample, scores)
	}
	l.findHeader(sample)
	l.countRows(sample[l.firstRow:])
	l.findRowWidth(sample[l.firstRow:])
	l.findWeight(sample[l.firstRow:], choice)
	for i, name := range l.header {
		if hasAny(name, "robots", "indexability status") {
			l.robotsColumns = append(l.robotsColumns, i)
		}
	}
	return l
}

// columnScores returns the sum of urlStrength for each column.
func columnScores(sample [][]string) []int {
	var scores []int
	for _, row := range sample {
		for i := range min(len(row), maxColumns) {
			if i == len(scores) {
				scores = append(scores, 0)
			}
			scores[i] += urlStrength(cell(row, i))
		}
	}
	return scores
}

// findURLColumn starts from the column with the top score. A column with a better name wins with a quarter of that
// score, and an earlier one with an equally good name wins with four fifths.
func (l *layout) findURLColumn(sample [][]string, scores []int) {
	top := slices.Max(scores)
	l.urlColumn = slices.Index(scores, top)
	l.findHeader(sample)
	for i, score := range slices.Backward(scores) {
		rank := urlRank(cell(l.header, i))
		bestRank := urlRank(cell(l.header, l.urlColumn))
		winsByName := rank > bestRank && score*4 >= top
		winsByPlace := rank == bestRank && i < l.urlColumn && score*5 >= top*4
		if score > 0 && (winsByName || winsByPlace) {
			l.urlColumn = i
		}
	}
}

func (l *layout) countRows(data [][]string) {
	l.filledRows = len(data)
	rowsOfWidth := make([]int, maxColumns+2)
	for _, row := range data {
		if urlStrength(cell(row, l.urlColumn)) != notURL {
			l.urlRows++
			rowsOfWidth[min(len(row), maxColumns+1)]++
		}
	}
	l.usualWidth = slices.Index(rowsOfWidth, slices.Max(rowsOfWidth))
}

// findRowWidth goes by the header. What may be only a title says nothing against rows that are all wider.
func (l *layout) findRowWidth(data [][]string) {
	l.rowWidth = max(len(l.header), l.usualWidth)
	for _, row := range data {
		if len(row) == l.rowWidth && filledWidth(row) > len(l.header) && namesColumns(l.header, l.urlColumn) {
			l.rowWidth = len(l.header)
		}
	}
	endsEmpty := func(row []string) bool { return len(row) == l.rowWidth && filledWidth(row) < len(row) }
	l.canEndEmpty = slices.ContainsFunc(data, endsEmpty)
}

func hasAny(name string, words ...string) bool {
	name = strings.ToLower(name)
	return slices.ContainsFunc(words, func(word string) bool { return strings.Contains(name, word) })
}

// urlRank says how likely it is that a column with this name lists the pages themselves.
func urlRank(name string) int {
	switch {
	case hasAny(name, "canonical", "redirect", "referr", "previous", "source", "image", "sitemap", "hreflang"):
		return -1
	case hasAny(name, "url", "address", "page"):
		return 1
	default:
		return 0
	}
}

// urlNames are the whole names that exports give to their column of URLs.
var urlNames = []string{"url", "urls", "address", "page", "top pages", "landing page", "path", "loc"}

// namesColumns reports whether a row has the very name of a URL column or a weight, which a title does not.
func namesColumns(row []string, urlColumn int) bool {
	isWeightName := func(name string) bool { return weightRank(strings.ToLower(name)) < len(weightKinds) }
	return slices.Contains(urlNames, strings.ToLower(cell(row, urlColumn))) || slices.ContainsFunc(row, isWeightName)
}

// headerScore says how much a row reads like a header; 0 is that none of its words is known.
func headerScore(row []string, urlColumn int) int {
	score := 0
	if urlRank(cell(row, urlColumn)) > 0 {
		score++
	}
	if slices.ContainsFunc(row, isWeightHeader) {
		score += 2
	}
	if namesColumns(row, urlColumn) {
		score += 4
	}
	return score
}

// isHeader reports whether a row names the URL column and has no URL. Only a clear header may have a number, such as
// a year.
func isHeader(row []string, column int) bool {
	isClear := slices.Contains(urlNames, strings.ToLower(cell(row, column)))
	holdsAddress := hasURL(row) || strings.Contains(cell(row, column), "://")
	return cell(row, column) != "" && !holdsAddress && (isClear || !hasNumber(row))
}

func hasNumber(row []string) bool {
	return slices.ContainsFunc(row, func(text string) bool { return isNumber(strings.TrimSpace(text)) })
}

// maxTitleRows is how far down a header can be when a title above it has a URL.
const maxTitleRows = 12

// setHeader makes row i the header, and the rows after it the data.
func (l *layout) setHeader(i int, row []string) {
	l.header = row
	l.headerRow = i
	l.firstRow = i + 1
}

func (l *layout) findHeader(sample [][]string) {
	strongest := notURL
	for _, row := range sample {
		strongest = max(strongest, urlStrength(cell(row, l.urlColumn)))
	}
	if strongest == notURL { // With no URL at all, every row looks like a header.
		l.setHeader(0, sample[0])
		return
	}
	l.setHeader(-1, nil)
	dataWidth := 0 // of the widest row with a URL since the header
	dataHasNumber := false
	for i, row := range sample {
		if dataWidth > 0 && i >= maxTitleRows {
			return
		}
		text := cell(row, l.urlColumn)
		strength := urlStrength(text)
		// A bare domain above whole URLs is a title, unless a header has come.
		isData := strength != notURL &&
			(strength == strongest || strings.Contains(text, "/") || namesColumns(l.header, l.urlColumn))
		isAboveData := dataWidth == 0
		// What looked like data was a title with a URL in it, if a wider header follows soon.
		isBelowTitle := i < min(maxTitleRows, len(sample)-1) &&
			min(filledWidth(row), len(sample[i+1])) > max(dataWidth, filledWidth(l.header)) &&
			(!dataHasNumber || namesColumns(row, l.urlColumn))
		switch {
		case isData:
			dataWidth = max(dataWidth, filledWidth(row))
			dataHasNumber = dataHasNumber || hasNumber(row)
		case !isAboveData && !isBelowTitle:
		case i == l.firstRow && l.outranks(row):
			// The first row of data lacks its URL.
		case isHeader(row, l.urlColumn):
			l.setHeader(i, row)
			dataWidth, dataHasNumber = 0, false
		case isAboveData && strength != notURL:
			l.firstRow = i + 1
		}
	}
}

// outranks reports whether the header is a better one than the row below it.
func (l *layout) outranks(row []string) bool {
	isAsWide := filledWidth(l.header) >= filledWidth(row) || namesColumns(l.header, l.urlColumn)
	return isAsWide && headerScore(l.header, l.urlColumn) > headerScore(row, l.urlColumn)
}

func (l *layout) columns() []string {
	names := make([]string, l.width)
	for i := range names {
		names[i] = shown(cell(l.header, i))
		if names[i] == "" {
			names[i] = "Column " + strconv.Itoa(i+1)
		}
	}
	return names
}

func (l *layout) factsOf(row []string) fact {
	for _, i := range l.robotsColumns {
		if hasAny(cell(row, i), "noindex") {
			return noindex
		}
	}
	return 0
}
