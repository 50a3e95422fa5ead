package accesslog

import (
	"bufio"
	"bytes"
	"io"
	"strings"
	"unsafe"

	"github.com/robotslab/robotslab/internal/readers/internal/stream"
)

// maxRecord is over a hundred times what servers accept for a request line. A longer record is skipped.
const maxRecord = 1 << 20

// view returns bytes as a string without a copy. It is only looked at, and is copied wherever it is kept.
func view(data []byte) string { return unsafe.String(unsafe.SliceData(data), len(data)) }

// newRecords scans a log's records: its lines, or the objects of JSON that is not one object a line.
func newRecords(text io.Reader) *bufio.Scanner {
	records := bufio.NewScanner(stream.Filling{Reader: text})
	records.Buffer(make([]byte, 64<<10), 2*maxRecord)
	records.Split(new(splitter).split)
	return records
}

type splitter struct {
	lineEnd    byte // 0 until the first is seen
	inArray    bool
	inLongLine bool // whose start has been given out
}

// lookahead is enough to see what follows a bracket, past any indentation.
const lookahead = 64

func (s *splitter) split(data []byte, atEOF bool) (advance int, record []byte, err error) {
	start := s.skip(data, atEOF)
	rest := data[start:]
	if len(rest) == 0 || len(rest) < lookahead && !atEOF {
		return start, nil, nil
	}
	var end int
	if rest[0] == '{' && (s.inArray || len(rest) > 1 && (rest[1] == '\n' || rest[1] == '\r')) {
		end = objectEnd(rest, atEOF || len(rest) > maxRecord)
	} else {
		end = s.endOfLine(rest)
	}
	switch {
	case end >= 0:
	case atEOF:
		end = len(rest)
	case len(rest) > maxRecord:
		end, s.inLongLine = len(rest), !s.inArray
	default:
		return start, nil, nil
	}
	record = rest[:end]
	for record[len(record)-1] == '\r' { // It starts with another byte.
		record = record[:len(record)-1]
	}
	return start + end, record, nil
}

// skip returns where the next record starts. Log rotation leaves NUL bytes.
func (s *splitter) skip(data []byte, atEOF bool) int {
	for i, c := range data {
		switch {
		case c == '\n' || c == '\r':
			s.inLongLine = false
		case s.inLongLine || c == 0 || c == ' ' || c == '\t' || c == ',' && s.inArray:
		case c == ']' && s.inArray:
			s.inArray = i+1 < len(data) && data[i+1] > ' ' // If more follows, it was a part of a damaged object.
		case c == '[' && (atEOF || len(data)-i >= lookahead) && startsArray(data[i:]):
			s.inArray = true
		default:
			return i
		}
	}
	return len(data)
}

func startsArray(data []byte) bool {
	first := bytes.TrimLeft(data[1:], " \t\r\n")
	return data[0] == '[' && len(first) > 0 && (first[0] == '{' || first[0] == ']')
}

// endOfLine returns -1 if it is not in data. Within an array, what is not an object lasts only until the next one.
func (s *splitter) endOfLine(data []byte) int {
	if s.inArray {
		return bytes.IndexAny(data, "{\r\n")
	}
	if s.lineEnd == 0 && bytes.IndexByte(data, '\n') >= 0 {
		s.lineEnd = '\n'
	} else if s.lineEnd == 0 && bytes.Count(data, []byte("\r")) > 1 {
		s.lineEnd = '\r'
	}
	return bytes.IndexByte(data, max(s.lineEnd, '\n'))
}

// objectEnd returns the length of the JSON object that data starts with, or -1 if it goes on. A damaged object ends
// where the next seems to start, so that it does not take the rest of the file with it.
func objectEnd(data []byte, isAll bool) int {
	end, depth := closingOf(data)
	if end >= 0 || !isAll && depth < maxDepth {
		return end
	}
	// It was cut short within an array, of which the next objects seem to be items. They start as it does.
	opening, _, _ := bytes.Cut(data[:min(len(data), lookahead)], []byte(":"))
	next := bytes.Index(data[1:], opening)
	if next < 0 {
		return -1
	}
	return next + 1
}

// maxDepth is far more brackets than a log has open at once.
const maxDepth = 32

// closingOf follows an object's brackets. If it finds no end, it returns -1 and how many are open.
func closingOf(data []byte) (end, depth int) {
	var arrays uint64 // a bit for each open bracket, the innermost lowest
	previous := byte(':')
	for i := 0; i < len(data) && depth < maxDepth; i++ {
		c := data[i]
		switch c {
		case ' ', '\t', '\r', '\n':
			continue
		case '"':
			i = stringEnd(data, i+1)
			if i+1 >= len(data) {
				return -1, depth
			}
			if data[i] == '\n' {
				return i, 0
			}
			if data[i-1] == '{' && strings.IndexByte(",:]} \t\r\n", data[i+1]) < 0 { // That quote opens a key.
				return i - 1, 0
			}
		case '{':
			if previous != ':' && arrays&1 == 0 {
				return i, 0
			}
			depth, arrays = depth+1, arrays<<1
		case '[':
			depth, arrays = depth+1, arrays<<1|1
		case '}', ']':
			if depth == 1 || c == '}' && arrays&1 == 1 {
				return i + 1, 0
			}
			depth, arrays = depth-1, arrays>>1
		}
		previous = c
	}
	return -1, depth
}

// stringEnd returns the place of the next bare quote or line break, or one past the data.
func stringEnd(data []byte, i int) int {
	for ; i < len(data); i++ {
		switch data[i] {
		case '"', '\n':
			return i
		case '\\':
			i++
		}
	}
	return i
}
