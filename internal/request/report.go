package request

import (
	"cmp"
	"errors"

	"github.com/robotslab/robotslab/internal/audit"
	"github.com/robotslab/robotslab/internal/imported"
	"github.com/robotslab/robotslab/internal/packed"
	"github.com/robotslab/robotslab/internal/report"
	"github.com/robotslab/robotslab/internal/rpc"
	"github.com/robotslab/robotslab/internal/urllist"
)

type reportParams struct {
	serving
	Form     string   `json:"form" ts:"'html' | 'markdown'"`
	Name     string   `json:"name"`
	Date     string   `json:"date"`
	FileName string   `json:"fileName"`
	Lists    []string `json:"lists"` // the names of the packed lists
	Logs     []string `json:"logs"`  // the names of the packed logs

	SkippedRedirects int `json:"skippedRedirects"`

	URL  string       `json:"url"` // of the page
	Page *packed.Page `json:"page"`
}

// writeReport outputs a report. Its inputs are the proposed file, the current file, the typed URLs, and then
// those of readFiles. Lists take the place of the typed URLs.
func writeReport(call *rpc.Call, params *reportParams) (rpc.None, error) {
	input, err := reportInput(call, params)
	if err != nil {
		return rpc.None{}, err
	}
	document, err := report.New(input)
	if err != nil {
		return rpc.None{}, err
	}
	if params.Form == "markdown" {
		call.Output = [][]byte{document.Markdown()}
	} else {
		call.Output = [][]byte{document.HTML()}
	}
	return rpc.None{}, nil
}

// firstList is the input of a report that follows the two files and the typed URLs.
const firstList = 3

func reportInput(call *rpc.Call, params *reportParams) (report.Input, error) {
	input := report.Input{
		Name: params.Name, Date: params.Date, FileName: params.FileName, ListNames: params.Lists, LogNames: params.Logs,
		Page: params.Page, PageURL: params.URL, SkippedRedirects: params.SkippedRedirects,
	}
	files, err := readFiles(call, firstList)
	if err != nil {
		return input, err
	}
	// A session of its own, so that no other call finds the files in it. A log's URLs are no pages of the client's.
	s := new(session)
	if len(files.Lists) > 0 {
		s.imported = &imported.Files{Lists: files.Lists}
	}
	proposed, proposedErr := s.file(call, 0)
	current, currentErr := s.file(call, 1)
	list, origin, listErr := s.list(call, 2, &params.serving, proposed)
	if err := errors.Join(proposedErr, currentErr, listErr); err != nil {
		return input, err
	}
	input.URLs = list
	if s.pages != nil {
		input.Maps = s.pages.Maps
	}
	if len(files.Logs) > 0 {
		origin = urllist.Home(origin, proposed, files.Sites())
	}
	input.Current, currentErr = s.setAt(&params.serving, origin, current)
	input.Proposed, proposedErr = s.setAt(&params.serving, origin, proposed)
	if err := cmp.Or(currentErr, proposedErr); err != nil || len(files.Logs) == 0 {
		return input, err
	}
	input.Log, err = audit.NewLog(files.Logs...)
	if err != nil {
		return input, err
	}
	input.Crawled, err = files.Pages(input.Current.PathsOn())
	if err == nil {
		input.Maps = input.Crawled.Maps // A log can show which site a map is for.
	}
	return input, err
}
