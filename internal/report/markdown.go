package report

import (
	"bytes"
	"math"
	"strings"

	"github.com/robotslab/robotslab/internal/prose"
)

// barWidth is how many characters the longest bar of a chart has.
const barWidth = 20

type markdownWriter struct{ out bytes.Buffer }

// Markdown returns the document as GitHub Flavored Markdown.
func (d *Document) Markdown() []byte {
	w := new(markdownWriter)
	heading{level: 1, text: d.title}.markdown(w)
	for _, b := range d.blocks {
		w.line("")
		b.markdown(w)
	}
	return w.out.Bytes()
}

func (w *markdownWriter) line(text string) { w.out.WriteString(text + "\n") }

// inline returns a phrase in which each word that could be read as markup, a link or a mention is a code span.
// Backslashes would not do: GitHub links an email address however it is escaped.
func inline(p phrase) string {
	var out strings.Builder
	writeCode := func(text string) {
		if strings.HasSuffix(out.String(), "`") {
			out.WriteByte(' ') // Two fences must not touch.
		}
		out.WriteString(prose.CodeSpan(text))
	}
	for _, s := range p {
		if s.isCode && s.text != "" {
			writeCode(visible(s.text))
			continue
		}
		for i, word := range strings.Split(visible(s.text), " ") {
			if i > 0 {
				out.WriteByte(' ')
			}
			if !couldBeMarkup(word) {
				out.WriteString(word)
				continue
			}
			inner := strings.TrimRight(word, "”,.;:")
			if !couldBeMarkup(inner) { // The full stop is that of "www.".
				inner = word
			}
			writeCode(inner)
			out.WriteString(word[len(inner):])
		}
	}
	return out.String()
}

func couldBeMarkup(word string) bool {
	return strings.ContainsAny(word, "\\`*_[]<>&|~#$@") || strings.Contains(word, "://") ||
		strings.Contains(strings.ToLower(word), "www.")
}

func escaped(text string) string { return inline(plain(text)) }

func (h heading) markdown(w *markdownWriter) {
	w.line(strings.Repeat("#", h.level) + " " + escaped(h.text))
}

func (p paragraph) markdown(w *markdownWriter) { w.line(inline(phrase(p))) }

func (a aside) markdown(w *markdownWriter) { w.line(escaped(string(a))) }

func (b bullets) markdown(w *markdownWriter) {
	for _, item := range b {
		w.line("- " + inline(item))
	}
}

func (c callout) markdown(w *markdownWriter) {
	w.line("> **" + escaped(c.lead) + "** " + escaped(c.rest))
}

func (f figures) markdown(w *markdownWriter) {
	for _, one := range f {
		w.line("- **" + escaped(one.value) + "** " + escaped(one.label))
	}
}

func (t table) markdown(w *markdownWriter) {
	titles := make([]phrase, len(t.titles))
	for i, title := range t.titles {
		titles[i] = plain(title)
	}
	w.row(titles)
	w.line("|" + strings.Repeat("---|", len(titles)))
	for _, row := range t.rows {
		w.row(row)
	}
}

// row escapes bars, which end a cell even within a code span (GFM, 4.10). Parsers disagree on a bar after two
// backslashes, so a word joiner keeps the text's own backslash apart from ours.
func (w *markdownWriter) row(cells []phrase) {
	for _, cell := range cells {
		text := strings.ReplaceAll(inline(cell), `\|`, "\\\u2060|")
		w.out.WriteString("| " + strings.ReplaceAll(text, "|", `\|`) + " ")
	}
	w.line("|")
}

func (c chart) markdown(w *markdownWriter) {
	var legend []string
	for _, key := range c.legend {
		legend = append(legend, key.tone.shade()+" "+key.name)
	}
	t := table{titles: []string{c.title, strings.Join(legend, " "), ""}}
	for i, shares := range c.shares() {
		var drawn strings.Builder
		for n, share := range shares {
			drawn.WriteString(strings.Repeat(c.bars[i].parts[n].tone.shade(), int(math.Ceil(share*barWidth))))
		}
		t.rows = append(t.rows, []phrase{c.bars[i].label, plain(drawn.String()), plain(c.bars[i].says)})
	}
	t.markdown(w)
}

func (t tone) shade() string {
	switch t {
	case bad:
		return "█"
	case warning:
		return "▒"
	default:
		return "░"
	}
}

// markdown writes a fence that is longer than any run of backticks in the lines (CommonMark, 4.5).
func (l listing) markdown(w *markdownWriter) {
	longest := 2
	for _, line := range l.lines {
		for run := range strings.FieldsFuncSeq(line, func(c rune) bool { return c != '`' }) {
			longest = max(longest, len(run))
		}
	}
	fence, language := strings.Repeat("`", longest+1), "text"
	if l.isDiff {
		language = "diff"
	}
	w.line(fence + language)
	for _, line := range l.lines {
		w.line(visible(line))
	}
	w.line(fence)
}

func (c card) markdown(w *markdownWriter) {
	subsection(c.title).markdown(w)
	w.line("\n**" + escaped(strings.Join(c.labels, " · ")) + "**")
	for _, b := range c.body {
		w.line("")
		b.markdown(w)
	}
}
