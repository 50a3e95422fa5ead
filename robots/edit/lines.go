// Package edit changes a robots.txt in place, keeping its comments and all bytes that need not change. Each edit makes
// a promise, checks the result against it with the real matcher, and returns an error that says why if it cannot be
// kept.
package edit

import (
	"slices"
	"strings"

	"github.com/robotslab/robotslab/robots"
)

// Replace puts text in place of a span.
func Replace(span robots.Span, text string) robots.Edit {
	return robots.Edit{From: span.Start, To: span.End(), Insert: text}
}

// RemoveLine removes a line, but for its comment.
func RemoveLine(line *robots.Line) robots.Edit {
	if line.Comment.Text != "" {
		return robots.Edit{From: line.Key.Start, To: line.Comment.Start}
	}
	return robots.Edit{From: line.Start, To: line.Next()}
}

// InsertBefore puts new lines before line n.
func InsertBefore(f *robots.File, n int, lines ...string) robots.Edit {
	at := f.Line(n).Start
	return robots.Edit{From: at, To: at, Insert: strings.Join(lines, f.EOL()) + f.EOL()}
}

// InsertAfter puts new lines after line n.
func InsertAfter(f *robots.File, n int, lines ...string) robots.Edit {
	line, text := f.Line(n), strings.Join(lines, f.EOL())
	if line.EOL == "" {
		return robots.Edit{From: line.End(), To: line.End(), Insert: f.EOL() + text}
	}
	return robots.Edit{From: line.Next(), To: line.Next(), Insert: text + f.EOL()}
}

// RemoveRule removes a rule's line. Where it is its group's only rule, it is emptied instead, since without one the
// group would fuse with the next.
func RemoveRule(f *robots.File, n int) robots.Edit { return removeRules(f, []int{n})[0] }

// removeRules is RemoveRule for several lines at once.
func removeRules(f *robots.File, lines []int) []robots.Edit {
	gone := make(map[int]bool, len(lines))
	edits := make([]robots.Edit, len(lines))
	for i, n := range lines {
		if gone[n] = hasOtherRule(f, n, gone); gone[n] {
			edits[i] = RemoveLine(f.Line(n))
		} else {
			edits[i] = Replace(f.Line(n).Content(), robots.Disallow.Line(""))
		}
	}
	return edits
}

func hasOtherRule(f *robots.File, n int, gone map[int]bool) bool {
	for _, step := range [...]int{1, -1} {
		for i := n + step; i >= 1 && i <= len(f.Lines) && f.Line(i).GoogleField != robots.UserAgent; i += step {
			if f.Line(i).Field.IsRule() && !gone[i] {
				return true
			}
		}
	}
	return false
}

func apply(f *robots.File, edits ...robots.Edit) *robots.File {
	return robots.Parse(robots.Apply(f.Source, edits))
}

func isBlank(line *robots.Line) bool { return strings.Trim(line.Text, " \t") == "" }

// appendLines adds a paragraph at the end of the file.
func appendLines(f *robots.File, lines ...string) *robots.File {
	text, last := f.Source, len(f.Lines)
	if !isBlank(f.Line(last)) {
		text += f.EOL() + f.EOL()
	} else if last > 1 && !isBlank(f.Line(last-1)) {
		text += f.EOL()
	}
	return robots.Parse(text + strings.Join(lines, f.EOL()) + f.EOL())
}

// appendGroup adds a group at the end of the file, and first closes a group there that it would fuse with.
func appendGroup(f *robots.File, names, rules []string) *robots.File {
	for _, d := range robots.Dialects {
		if groups := f.Groups(d); len(groups) > 0 && !groups[len(groups)-1].Closed {
			f = apply(f, InsertAfter(f, groups[len(groups)-1].LastLine, EmptyRule(f)))
		}
	}
	var lines []string
	for _, name := range names {
		lines = append(lines, robots.UserAgent.Line(name))
	}
	return appendLines(f, append(lines, rules...)...)
}

// EmptyRule returns a line that closes a run of User-agent lines and decides nothing. That is "Disallow:", unless
// Yandex, which takes it for "Allow: /", has a rule that it could then override.
func EmptyRule(f *robots.File) string {
	for _, name := range [...]string{"YandexBot", "Yandex", robots.Star} {
		if set := f.Policy(robots.NewAgent(name, robots.Yandex)).Set; len(set.Groups) > 1 && HasBlockAll(set) {
			return robots.Allow.Line("")
		}
	}
	return robots.Disallow.Line("")
}

// BlocksAll reports whether a rule is a Disallow that matches every URL.
func BlocksAll(rule *robots.Rule) bool {
	if rule.Allows || rule.Anchored || len(rule.Parts) > 2 {
		return false
	}
	literal := strings.Join(rule.Parts, "")
	return literal == "" || literal == "/"
}

// HasBlockAll reports whether any rule of a set [BlocksAll].
func HasBlockAll(set *robots.RuleSet) bool { return slices.ContainsFunc(set.Rules(), BlocksAll) }

// RuleLines returns the lines that would give a new group the same rules.
func RuleLines(rules []*robots.Rule) []string {
	var lines []string
	seen := map[string]bool{}
	for _, rule := range rules {
		if line := rule.String(); rule.Value != "" && !seen[line] {
			seen[line], lines = true, append(lines, line)
		}
	}
	return lines
}
