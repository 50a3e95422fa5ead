package report

import (
	"cmp"
	"slices"
	"strings"

	"github.com/robotslab/robotslab/internal/order"
	"github.com/robotslab/robotslab/robots"
	"github.com/robotslab/robotslab/robots/lint"
	"github.com/robotslab/robotslab/robots/site"
)

// The checks that are about what their lines block.
const (
	closedCode  = "closed-to-search"
	clicksCode  = "blocked-pages-have-clicks"
	sitemapCode = "sitemap-entry-blocked"
)

// fate is what the proposed file does about a finding.
type fate string

const (
	remains  fate = "Not fixed in the proposed file"
	lessened fate = "Partly fixed in the proposed file"
	fixed    fate = "Fixed in the proposed file"
	silenced fate = "Marked as intended in the proposed file"
	added    fate = "New in the proposed file"
)

type finding struct {
	lint.Finding
	in    *version
	fate  fate
	stake site.Tally // the listed pages that it concerns
	// isUnweighed says that the work ran out before its stake was known.
	isUnweighed bool
}

// rankedFindings returns those of the current file and those that the proposal adds, the most at stake first.
func (a *author) rankedFindings() []*finding {
	findings := a.check(a.current)
	if a.hasProposal() {
		findings = a.follow(findings, a.check(a.proposed))
	}
	order.By(findings, func(f, g *finding) int { return f.rank() - g.rank() })
	a.weigh(findings)
	order.By(findings, func(f, g *finding) int {
		return cmp.Or(cmp.Compare(g.stake.Weight, f.stake.Weight), f.rank()-g.rank(), g.stake.URLs-f.stake.URLs,
			f.Line-g.Line)
	})
	return findings
}

func (f *finding) rank() int {
	switch {
	case f.Code == closedCode:
		return 0
	case f.Code == clicksCode:
		return 1
	case f.Severity == lint.Error:
		return 2
	case f.Severity == lint.Warning:
		return 3
	default:
		return 4
	}
}

func (a *author) check(v *version) []*finding {
	options := lint.Options{FileName: a.FileName, Site: v.Origin}
	var findings []*finding
	for _, found := range append(lint.Run(v.File, options), lint.RunURLs(v.File, a.checkedURLs(), options)...) {
		findings = append(findings, &finding{Finding: found, in: v})
	}
	return findings
}

// problems returns the errors and warnings of the current file.
func (a *author) problems() []*finding {
	return slices.DeleteFunc(slices.Clone(a.findings), func(f *finding) bool {
		return f.Severity == lint.Info || f.fate == added
	})
}

// found returns the current file's finding of a check, or nil.
func (a *author) found(code string) *finding {
	for _, f := range a.problems() {
		if f.Code == code {
			return f
		}
	}
	return nil
}

// lines returns the lines that a finding is about, by their numbers.
func (f *finding) lines() map[int]*robots.Line {
	lines := map[int]*robots.Line{}
	for _, place := range append([]robots.Span{f.Span}, f.More...) {
		if len(f.in.File.Lines) > 0 {
			line := f.in.File.LineAt(place.Start)
			lines[line.Number] = line
		}
	}
	return lines
}

// follow sets the fate of each finding, and adds those that only the proposed file has. Lines move, so findings are
// paired by their check and the text of a line. Those left over are paired by their check alone: a line that was
// rewritten and has the same problem is not fixed.
func (a *author) follow(before, after []*finding) []*finding {
	byLine := map[[2]string]*finding{}
	for _, g := range after {
		g.fate = added
		for _, line := range g.lines() {
			byLine[[2]string{g.Code, line.Text}] = g
		}
	}
	for _, f := range before {
		for _, line := range f.lines() {
			g := byLine[[2]string{f.Code, line.Text}]
			if g != nil {
				f.pairWith(g)
			}
		}
	}
	for _, f := range before {
		at := slices.IndexFunc(after, func(g *finding) bool { return g.fate == added && g.Code == f.Code })
		switch {
		case f.fate != "":
		case at >= 0:
			f.pairWith(after[at])
		case silences(a.proposed.File, f.Code) > silences(a.current.File, f.Code):
			f.fate = silenced
		default:
			f.fate = fixed
		}
	}
	return append(before, slices.DeleteFunc(after, func(g *finding) bool { return g.fate != added })...)
}

func (f *finding) pairWith(later *finding) {
	later.fate = remains
	if len(later.More) >= len(f.More) {
		f.fate = remains
	} else if f.fate == "" {
		f.fate = lessened
	}
}

// silences counts the comments that turn a check off.
func silences(file *robots.File, code string) (count int) {
	for i := range file.Lines {
		comment := file.Lines[i].Comment.Text
		if strings.Contains(comment, lint.SilenceMark) && strings.Contains(comment, code) {
			count++
		}
	}
	return count
}
