package request

import (
	"unicode/utf8"

	"github.com/robotslab/robotslab/internal/rpc"
	"github.com/robotslab/robotslab/robots"
	"github.com/robotslab/robotslab/robots/lint"
)

// maxMarks is how many places of one finding the editor underlines.
const maxMarks = 200

type findings struct {
	Findings []finding `json:"findings"`
}

type finding struct {
	Code       string        `json:"code"`
	Severity   lint.Severity `json:"severity"`
	Line       int           `json:"line"`
	Title      string        `json:"title"`
	Message    string        `json:"message"`
	Example    string        `json:"example,omitempty"`
	Suggestion string        `json:"suggestion,omitempty"`
	Places     int           `json:"places"` // how many repeats were folded into it, itself included
	Marks      []mark        `json:"marks"`
	Fixes      []fix         `json:"fixes"`
}

type fix struct {
	Title string     `json:"title"`
	Safe  bool       `json:"safe"`
	Edits []textEdit `json:"edits"`
}

type lintParams struct {
	serving
	FileName string `json:"fileName"`
}

func (p *lintParams) options(origin robots.Origin) lint.Options {
	return lint.Options{FileName: p.FileName, Site: origin}
}

func (s *session) lint(call *rpc.Call, params *lintParams) (findings, error) {
	sites, err := s.sites(call, &params.serving)
	if err != nil {
		return findings{}, err
	}
	home := sites.Sites()[0]
	return findingsOf(home.File, lint.Run(home.File, params.options(home.Origin))), nil
}

// lintURLs runs the checks that need URLs. Input 1 is the typed URLs.
func (s *session) lintURLs(call *rpc.Call, params *lintParams) (findings, error) {
	file, err := s.file(call, 0)
	if err != nil {
		return findings{}, err
	}
	list, origin, err := s.list(call, 1, &params.serving, file)
	if err != nil {
		return findings{}, err
	}
	return findingsOf(file, lint.RunURLs(file, list, params.options(origin))), nil
}

// Findings returns the reply of the lint method, to be encoded as JSON.
func Findings(file *robots.File, found []lint.Finding) any { return findingsOf(file, found) }

func findingsOf(file *robots.File, found []lint.Finding) findings {
	offsets := newOffsets(file.Source)
	isText := utf8.ValidString(file.Source) // Other bytes have no UTF-16 offsets.
	converted := make([]finding, len(found))
	for i := range found {
		f := &found[i]
		one := finding{
			Code: f.Code, Severity: f.Severity, Line: f.Line, Title: f.Title, Message: f.Message,
			Example: f.Example, Suggestion: f.Suggestion,
			Places: 1 + len(f.More), Marks: []mark{offsets.mark(file, f.Span)}, Fixes: []fix{},
		}
		for _, span := range f.More[:min(len(f.More), maxMarks-1)] {
			one.Marks = append(one.Marks, offsets.mark(file, span))
		}
		for _, offered := range f.Fixes {
			if isText {
				one.Fixes = append(one.Fixes, fix{offered.Title, offered.Safe, offsets.edits(offered.Edits)})
			}
		}
		converted[i] = one
	}
	return findings{converted}
}
