// Package request answers the requests of the JavaScript API and of the page. It only decodes, converts offsets and
// encodes, in plain Go. web/src/engine/types.ts is generated from its types.
//
// Unless a method says otherwise, its first input is the robots.txt. Offsets in replies count UTF-16 units.
package request

import (
	"github.com/robotslab/robotslab/internal/coded"
	"github.com/robotslab/robotslab/internal/imported"
	"github.com/robotslab/robotslab/internal/rpc"
	"github.com/robotslab/robotslab/internal/urllist"
	"github.com/robotslab/robotslab/robots"
)

// maxFileSize is twenty times what crawlers read. Anything larger is some other file.
const maxFileSize = 10 << 20

var errFileTooLarge = coded.TooLarge.Errorf(
	"the robots.txt is larger than the limit of 10 MB (crawlers read only its first 500 KiB)")

// session keeps what the next call is likely to need again.
type session struct {
	buffer    []byte
	files     [2]*robots.File // the last parsed, by input
	others    []*robots.File  // the other hosts' files of the last call
	batchFile *robots.File    // of the last batch of URLs

	typedText string
	typed     *urllist.List
	imported  *imported.Files // takes the place of typed URLs
	pages     *imported.Pages // as they were last joined
	table     *judgedTable
	placed    placedList
}

// NewEngine returns the methods of an engine, which share what it keeps between calls.
func NewEngine() rpc.Methods {
	s := new(session)
	return rpc.Methods{
		rpc.NewMethod("check", s.check),
		rpc.NewMethod("checkMany", s.checkMany),
		rpc.NewMethod("table", s.showTable),
		rpc.NewMethod("pins", s.pins),
		rpc.NewMethod("lint", s.lint),
		rpc.NewMethod("lintUrls", s.lintURLs),
		rpc.NewMethod("overview", s.overview),
		rpc.NewMethod("compare", s.compare),
		rpc.NewMethod("outline", s.outline),
		rpc.NewMethod("ownLines", s.ownLines),

		// These take no robots.txt.
		rpc.NewMethod("platforms", platforms),
		rpc.NewMethod("loadUrls", s.loadURLs),
		rpc.NewMethod("scopes", scopes),
		rpc.NewMethod("site", originOf),
		rpc.NewMethod("suggest", suggest),
		rpc.NewMethod("names", completeName),
		rpc.NewMethod("tokens", tokens),
		rpc.NewMethod("complete", complete),
		rpc.NewMethod("describe", describe),
	}
}

// NewWorkshop returns the methods that wait for a click. They are in the readers' module, which loads on first use, so
// that the first download is spared them.
func NewWorkshop() rpc.Methods {
	s := new(session)
	a := new(auditSession)
	return append(newLogAuditor(),
		rpc.NewMethod("csv", a.csv),
		rpc.NewMethod("waste", a.groupWaste),
		rpc.NewMethod("cutWaste", a.cutWaste),
		rpc.NewMethod("redirects", a.auditRedirects),
		rpc.NewMethod("edit", s.edit),
		rpc.NewMethod("otherNames", s.otherNames),
		rpc.NewMethod("page", s.auditPage),
		rpc.NewMethod("served", s.describeAnswer),
		rpc.NewMethod("template", s.template),
		rpc.NewMethod("report", writeReport),

		// These take no robots.txt.
		rpc.NewMethod("loadFiles", a.loadFiles),
		rpc.NewMethod("newFile", startFile),
		rpc.NewMethod("recipes", recipes),
		rpc.NewMethod("parsePins", parsePins),
		rpc.NewMethod("formatPins", formatPins),
	)
}

// read returns an input in a buffer that the next read reuses.
func (s *session) read(call *rpc.Call, input int) (data []byte, err error) {
	s.buffer, err = call.Read(input, s.buffer)
	return s.buffer, err
}

// file parses input 0 or 1, unless it is as it was in the last call.
func (s *session) file(call *rpc.Call, input int) (*robots.File, error) {
	if call.Size(input) > maxFileSize {
		return nil, errFileTooLarge
	}
	data, err := s.read(call, input)
	if err != nil {
		return nil, err
	}
	if s.files[input] == nil || s.files[input].Source != string(data) {
		s.files[input] = robots.Parse(string(data))
	}
	return s.files[input], nil
}

// orEmpty keeps a nil slice from being encoded as null.
func orEmpty(list []string) []string { return append([]string{}, list...) }
