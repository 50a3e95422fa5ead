package readers

import (
	"math"
	"strconv"
	"strings"
)

// number is a cell as spreadsheets and SEO tools write numbers, in any locale.
type number struct {
	value float64
	// decimalMark is the mark of decimals that the cell shows, by using it or by grouping with the other, or 0.
	decimalMark byte
	// openMark is a mark that may be either, as in "1.240", or 0. The value takes it for a mark of thousands.
	openMark byte
}

var numberNoise = strings.NewReplacer(" ", "", "\u00A0", "", "\u202F", "", "\u2009", "", "'", "", "’", "")

// units are what may follow a number, in lower case, with their powers of ten.
var units = map[string]int{
	"%": 0, "k": 3, "tsd.": 3, "тыс.": 3, "万": 4, "m": 6, "mio.": 6, "млн": 6, "b": 9, "bn": 9, "mrd.": 9,
}

// parseNumber reads a number that is not negative.
func parseNumber(text string) (number, bool) {
	if whole, ok := parseDigits(text); ok {
		return number{value: whole}, true
	}
	text = strings.TrimLeft(text, "'+")
	if text == "" || !strings.ContainsAny(text[:1], "0123456789.,") {
		return number{}, false
	}
	text = numberNoise.Replace(text)
	digitsEnd := strings.LastIndexAny(text, "0123456789") + 1
	unit := strings.ToLower(text[digitsEnd:])
	power, isUnit := units[unit]
	if unit != "" && !isUnit {
		return number{}, false
	}
	digits, exponent, hasExponent := strings.Cut(strings.ToLower(text[:digitsEnd]), "e")
	if !hasExponent {
		exponent = strconv.Itoa(power)
	}
	plain, n, ok := readMarks(digits, isUnit || hasExponent)
	value, err := strconv.ParseFloat(plain+"e"+exponent, 64)
	n.value = value
	return n, ok && err == nil && value <= math.MaxInt64
}

// parseDigits is parseNumber for the usual cell.
func parseDigits(text string) (float64, bool) {
	var whole int64
	for i := range len(text) {
		digit := text[i] - '0'
		if digit > 9 {
			return 0, false
		}
		whole = 10*whole + int64(digit)
	}
	return float64(whole), text != "" && len(text) <= 18
}

// readMarks rewrites digits with dots and commas as Go writes them, and says what the marks showed. A number that is
// shortened, as in "1.234K", has no need to group thousands.
func readMarks(digits string, isShortened bool) (plain string, n number, ok bool) {
	last := strings.LastIndexAny(digits, ".,")
	if last < 0 {
		return digits, n, true
	}
	mark := digits[last]
	other := '.' + ',' - mark
	whole, fraction := digits[:last], digits[last+1:]
	if strings.IndexByte(whole, mark) >= 0 {
		plain, ok = ungroup(digits, mark)
		return plain, number{decimalMark: other}, ok
	}
	mayGroup := len(fraction) == 3 && 1 <= len(whole) && len(whole) <= 3 && whole[0] != '0'
	if mayGroup && !isShortened && strings.IndexByte(whole, other) < 0 {
		return whole + fraction, number{openMark: mark}, true
	}
	whole, ok = ungroup(whole, other)
	return whole + "." + fraction, number{decimalMark: mark}, ok
}

// ungroup takes out a mark of thousands. It fails for a date or an IP address, whose last group is not of three.
func ungroup(digits string, mark byte) (string, bool) {
	last := strings.LastIndexByte(digits, mark)
	return strings.ReplaceAll(digits, string(mark), ""), last < 0 || len(digits)-last == len(",000")
}

func isNumber(text string) bool {
	_, ok := parseNumber(text)
	return ok
}

// isBlankNumber reports whether a cell says that there is no number.
func isBlankNumber(text string) bool {
	return strings.Trim(text, "-–—") == "" || strings.EqualFold(text, "n/a")
}

// numberColumn reads a column of weights. What "1.240" means is decided when all of the column has been seen.
type numberColumn struct {
	dots, commas int // how many cells show each to be the mark of decimals
	open         []openNumber
	example      string // of an open number
	unreadable   tally
}

type openNumber struct {
	place int32 // of its URL
	value int32 // as thousands
	mark  byte
}

// read returns the weight of a cell, or 0 for one that finish will add.
func (c *numberColumn) read(text string, place int) float64 {
	if whole, ok := parseDigits(text); ok {
		return whole
	}
	n, ok := parseNumber(text)
	switch {
	case !ok:
		if !isBlankNumber(text) {
			c.unreadable.add(text)
		}
		return 0
	case n.openMark != 0:
		if c.open == nil {
			c.example = shown(text)
		}
		c.open = append(c.open, openNumber{int32(place), int32(n.value), n.openMark})
		return 0
	case n.decimalMark == '.':
		c.dots++
	case n.decimalMark == ',':
		c.commas++
	}
	return n.value
}

// finish adds the open numbers to their URLs. It returns a doubt unless the column shows just one mark of decimals,
// or is of clicks and shows none. With none, any other count is taken to be whole and a share to have decimals.
func (c *numberColumn) finish(l *list, choice *bool) *Doubt {
	if c.open == nil {
		return nil
	}
	isWhole := c.dots+c.commas == 0 && l.weightName == "clicks"
	isSettled := isWhole || (c.dots > 0) != (c.commas > 0)
	hasDecimals := func(mark byte) bool {
		switch {
		case choice != nil && !isSettled:
			return *choice
		case c.dots == c.commas:
			return strings.Contains(l.weightName, "%")
		default:
			return (mark == '.') == (c.dots > c.commas)
		}
	}
	for _, n := range c.open {
		value := float64(n.value)
		if hasDecimals(n.mark) {
			value /= 1000
		}
		l.weights[n.place] += value
	}
	if isSettled {
		return nil
	}
	first := c.open[0]
	return &Doubt{
		Example: c.example,
		IfTrue:  "about " + strconv.Itoa(int(first.value+500)/1000) + ", with decimals",
		IfFalse: strconv.Itoa(int(first.value)),
		Taken:   hasDecimals(first.mark),
	}
}
