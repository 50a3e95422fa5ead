package request

import (
	"strings"

	"github.com/robotslab/robotslab/internal/cdn"
	"github.com/robotslab/robotslab/internal/platform"
	"github.com/robotslab/robotslab/internal/prover"
	"github.com/robotslab/robotslab/internal/rpc"
	"github.com/robotslab/robotslab/robots"
	"github.com/robotslab/robotslab/robots/edit"
)

func platforms(*rpc.Call, *rpc.None) ([]platform.Platform, error) { return platform.All, nil }

type newFileParams struct {
	serving
	policyChoices
	Platform string `json:"platform"`
}

type newFile struct {
	Text   string `json:"text"`
	Origin string `json:"origin"`
}

// startFile answers with a short file for a platform.
func startFile(_ *rpc.Call, params *newFileParams) (newFile, error) {
	origin, err := params.origin()
	if err != nil {
		return newFile{}, err
	}
	text, err := platform.NewFile(params.Platform, origin)
	if choices := params.choices(); err == nil && choices != (edit.Choices{}) {
		var made edit.Plan
		made, err = edit.SetPolicy(robots.Parse(text), choices)
		text = made.Text
	}
	return newFile{text, origin.WithScheme().String()}, err
}

// outline is what the text of a file is, apart from what its rules mean.
type outline struct {
	Platform string     `json:"platform"` // the id of the one that wrote it
	CDNLines []lineSpan `json:"cdnLines"`
	// Address is the origin that the text names, if it is a site's address rather than a robots.txt.
	Address string   `json:"address"`
	URLs    []string `json:"urls"` // some paths that show what its rules do
}

type lineSpan struct {
	First int `json:"first"`
	Last  int `json:"last"`
}

func (s *session) outline(call *rpc.Call, _ *rpc.None) (outline, error) {
	file, err := s.file(call, 0)
	if err != nil {
		return outline{}, err
	}
	found := outline{
		Platform: platform.Recognise(file).ID, CDNLines: []lineSpan{}, Address: addressIn(file), URLs: samplePaths(file),
	}
	for _, part := range cdn.Find(file).Added(file) {
		found.CDNLines = append(found.CDNLines, lineSpan{part.First, part.Last})
	}
	return found, nil
}

func addressIn(file *robots.File) string {
	text := strings.TrimSpace(file.Source)
	if len(text) > robots.MaxURLLength || strings.ContainsAny(text, " \n") || file.Line(1).GoogleField.IsRule() {
		return ""
	}
	origin, err := robots.ParseOrigin(text)
	if err != nil {
		return ""
	}
	return origin.WithScheme().String()
}

// How many paths are offered, and how many rules are tried to find them.
const (
	maxSamples    = 6
	maxSampleRuns = 30
)

// samplePaths returns the home page, and a path for each of the first rules of * that decides any.
func samplePaths(file *robots.File) []string {
	set := file.Policy(robots.NewAgent(robots.Star, robots.Google)).Set
	paths, seen := []string{"/"}, map[string]bool{"": true, "/": true}
	for _, rule := range set.Rules()[:min(set.Len(), maxSampleRuns)] {
		path := prover.Example(set, rule)
		if !seen[path] && len(paths) < maxSamples {
			seen[path] = true
			paths = append(paths, path)
		}
	}
	return paths
}

// ownLines outputs the file without a CDN's lines.
func (s *session) ownLines(call *rpc.Call, _ *rpc.None) (rpc.None, error) {
	file, err := s.file(call, 0)
	if err == nil {
		call.Output = [][]byte{[]byte(cdn.Own(file))}
	}
	return rpc.None{}, err
}

type templateParams struct {
	Form string `json:"form" ts:"'liquid' | 'next'"`
}

// template outputs the owner's lines in a platform's form.
func (s *session) template(call *rpc.Call, params *templateParams) (rpc.None, error) {
	file, err := s.file(call, 0)
	if err != nil {
		return rpc.None{}, err
	}
	write := platform.Liquid
	if params.Form == "next" {
		write = platform.NextJS
	}
	text, err := write(robots.Parse(cdn.Own(file)))
	call.Output = [][]byte{[]byte(text)}
	return rpc.None{}, err
}
