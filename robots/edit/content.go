package edit

import (
	"strings"

	"github.com/robotslab/robotslab/robots"
)

// Format is what a file is when it is not the plain text that a robots.txt must be.
type Format string

// The formats.
const (
	PlainText Format = ""
	HTML      Format = "an HTML page"
	UTF16     Format = "UTF-16 text"
	Binary    Format = "not plain text"
)

// sniffed is how many bytes tell a file's format.
const sniffed = 1024

// FormatOf tells a robots.txt from what is often served in its place.
func FormatOf(f *robots.File) Format {
	head := f.Source[:min(len(f.Source), sniffed)]
	start := strings.ToLower(strings.TrimSpace(strings.TrimPrefix(head, robots.BOM)))
	controls := 0
	for i := range len(head) {
		if c := head[i]; c < '\t' || '\r' < c && c < ' ' {
			controls++
		}
	}
	switch {
	case strings.HasPrefix(head, "\xFF\xFE") || strings.HasPrefix(head, "\xFE\xFF"),
		len(head) >= 4 && (head[1] == 0 && head[3] == 0) != (head[0] == 0 && head[2] == 0) && strings.Count(head, "\x00") >= len(head)/2-1:
		return UTF16
	case controls > 2 && controls*20 > len(head), strings.HasPrefix(start, `{\rtf`), strings.HasPrefix(start, "%pdf-"):
		return Binary
	case strings.HasPrefix(start, "<") && (strings.Contains(start, "<!doctype") || strings.Contains(start, "<html") || strings.Contains(start, "</") || strings.Contains(start, "<body")):
		return HTML
	default:
		return PlainText
	}
}

// Managed is the lines that a CDN puts into the file as it is served. The zero Managed is none.
type Managed struct{ First, Last int }

// Holds reports whether a line is the CDN's.
func (m Managed) Holds(line int) bool { return m.First <= line && line <= m.Last && line > 0 }

// ManagedBlock finds the lines from "# BEGIN Cloudflare Managed content" to its "# END".
func ManagedBlock(f *robots.File) Managed {
	first := 0
	for i := range f.Lines {
		comment := f.Lines[i].Comment.Text
		if len(comment) < len("#end managed content") || len(comment) > 80 {
			continue
		}
		switch words := strings.Fields(strings.ToLower(strings.Trim(comment, "# \t"))); {
		case len(words) < 3 || words[len(words)-2] != "managed" || words[len(words)-1] != "content":
		case words[0] == "begin" && first == 0:
			first = i + 1
		case words[0] == "end" && first > 0:
			return Managed{first, i + 1}
		}
	}
	return Managed{}
}

func (m Managed) text(f *robots.File) string {
	if m.First == 0 {
		return ""
	}
	return f.Source[f.Line(m.First).Start:f.Line(m.Last).End()]
}
