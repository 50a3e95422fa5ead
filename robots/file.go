package robots

import (
	"slices"
	"sort"
	"strings"
	"sync"
)

// MaxSize is how many bytes of a file crawlers read: 500 KiB (RFC 9309, 2.5, and Google's specification).
const MaxSize = 500 << 10

// File is a parsed robots.txt. Treat its fields, and all that its methods return, as read-only.
type File struct {
	Source string // every byte that was parsed
	Lines  []Line // the lines of the first MaxSize bytes; Lines[n-1] is line n, and there is always one

	uncut    bool
	mu       sync.Mutex
	readings [len(Dialects)]*reading
}

// Parse reads src as crawlers do: its first [MaxSize] bytes, with a line that the cut splits kept as far as it goes.
// Any bytes are a robots.txt, so it cannot fail.
func Parse(src string) *File {
	read := src[:min(len(src), MaxSize)]
	lines := make([]Line, 0, strings.Count(read, "\n")+1)
	return &File{Source: src, Lines: slices.AppendSeq(lines, Lines(read))}
}

// Uncut returns the same file as a bare parser reads it, with no size limit.
func (f *File) Uncut() *File {
	if !f.IsCut() {
		return f
	}
	return &File{Source: f.Source, Lines: f.Lines, uncut: true}
}

// IsCut reports whether crawlers stop reading before the end of the file.
func (f *File) IsCut() bool { return !f.uncut && len(f.Source) > MaxSize }

// Line returns the line with the given number, which must be within Lines.
func (f *File) Line(number int) *Line { return &f.Lines[number-1] }

// LineAt returns the line that holds a byte offset, or the last of Lines for an offset past them.
func (f *File) LineAt(offset int) *Line {
	after := sort.Search(len(f.Lines), func(i int) bool { return f.Lines[i].Start > offset })
	return &f.Lines[max(after-1, 0)]
}

// Groups returns the file's groups as the dialect reads them, in order.
func (f *File) Groups(d Dialect) []*Group { return f.reading(d).groups }

// GroupAt returns the group that a line belongs to in the dialect's reading, or nil for a line before the first.
func (f *File) GroupAt(d Dialect, line int) *Group {
	groups := f.Groups(d)
	after := sort.Search(len(groups), func(i int) bool { return groups[i].Agents[0].Line > line })
	if after == 0 {
		return nil
	}
	return groups[after-1]
}

// Sitemaps returns the Sitemap lines that the dialect reads, in order.
func (f *File) Sitemaps(d Dialect) []Record { return f.reading(d).sitemaps }

func (f *File) reading(d Dialect) *reading {
	f.mu.Lock()
	defer f.mu.Unlock()
	if f.readings[d] == nil {
		rules := 0
		for i := range f.Lines {
			if f.Lines[i].GoogleField.IsRule() {
				rules++
			}
		}
		r := newReading(d, rules)
		if f.uncut {
			for line := range Lines(f.Source) {
				r.add(&line)
			}
		} else {
			for i := range f.Lines {
				r.add(&f.Lines[i])
			}
		}
		f.readings[d] = r
	}
	return f.readings[d]
}
