package request

import (
	"github.com/robotslab/robotslab/internal/coded"
	"github.com/robotslab/robotslab/internal/imported"
	"github.com/robotslab/robotslab/internal/packed"
	"github.com/robotslab/robotslab/internal/rpc"
	"github.com/robotslab/robotslab/internal/urllist"
	"github.com/robotslab/robotslab/robots"
	"github.com/robotslab/robotslab/robots/site"
)

// readFiles decodes the inputs from one on: packed lists and, after an empty input, packed logs.
func readFiles(call *rpc.Call, first int) (*imported.Files, error) {
	files, isLog := new(imported.Files), false
	for i := first; i < len(call.Inputs); i++ {
		data, err := call.Read(i, nil)
		switch {
		case err != nil:
		case len(data) == 0:
			isLog = true
		case isLog:
			var log *packed.Log
			log, err = packed.DecodeLog(data)
			files.Logs = append(files.Logs, log)
		default:
			var list imported.List
			list.URLs, list.Redirects, err = packed.DecodeMap(data)
			files.Lists = append(files.Lists, list)
		}
		if err != nil {
			return nil, err
		}
	}
	return files, nil
}

// loadFiles keeps the lists and logs that are its inputs; see readFiles.
func (s *session) loadFiles(call *rpc.Call, _ *rpc.None) (_ rpc.None, err error) {
	s.imported, err = readFiles(call, 0)
	return rpc.None{}, err
}

// loadURLs is loadFiles for the table. It joins them at once, so that too many are refused before they are shown.
func (s *session) loadURLs(call *rpc.Call, _ *rpc.None) (rpc.None, error) {
	if _, err := s.loadFiles(call, nil); err != nil {
		return rpc.None{}, err
	}
	_, err := s.imported.Pages(urllist.Home(robots.Origin{}, nil, s.imported.Sites()))
	return rpc.None{}, err
}

// loadedPages returns the file of input 0 as it is served, and the pages of the loaded files.
func (s *session) loadedPages(call *rpc.Call, params *serving) (*site.Set, *imported.Pages, error) {
	if s.imported == nil {
		return nil, nil, coded.Internal.Errorf("no list or log is loaded")
	}
	var candidates []urllist.Site
	if params.Site == "" { // Finding them reads every URL.
		candidates = s.imported.Sites()
	}
	sites, err := s.sites(call, params, candidates...)
	if err != nil {
		return nil, nil, err
	}
	pages, err := s.imported.Pages(sites.PathsOn())
	return sites, pages, err
}

// list returns the imported URLs, or else those typed in the given input, and the origin that the file governs. Any
// bare path in the list is on that origin.
func (s *session) list(
	call *rpc.Call, input int, params *serving, file *robots.File,
) (*urllist.List, robots.Origin, error) {
	given, err := params.origin()
	if err != nil {
		return nil, given, err
	}
	paths, err := params.pathsOrigin(given)
	if err != nil {
		return nil, given, err
	}
	list, home, err := s.listAt(call, input, paths, file)
	if err != nil || paths == given {
		return list, home, err
	}
	if s.placed.source != list || s.placed.origin != paths {
		s.placed = placedList{list, paths, list.PlacedOn(paths)}
	}
	return s.placed.List, given, nil
}

// placedList is a list with its bare paths made whole, kept so that it is not made again for each key.
type placedList struct {
	source *urllist.List
	origin robots.Origin
	*urllist.List
}

func (s *session) listAt(
	call *rpc.Call, input int, given robots.Origin, file *robots.File,
) (*urllist.List, robots.Origin, error) {
	if s.imported != nil {
		home := urllist.Home(given, file, s.imported.Sites())
		pages, err := s.imported.Pages(home)
		if err != nil {
			return nil, home, err
		}
		s.pages = pages
		return pages.List, home, nil
	}
	data, err := s.read(call, input)
	if err != nil {
		return nil, given, err
	}
	if s.typed == nil || s.typedText != string(data) {
		s.typedText = string(data)
		s.typed = urllist.Parse(s.typedText)
	}
	return s.typed, urllist.Home(given, file, s.typed.Sites()), nil
}
