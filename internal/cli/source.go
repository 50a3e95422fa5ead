package cli

import (
	"errors"
	"fmt"
	"io/fs"
	"net/netip"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"github.com/robotslab/robotslab/internal/fetch"
	"github.com/robotslab/robotslab/internal/prose"
	"github.com/robotslab/robotslab/internal/urllist"
	"github.com/robotslab/robotslab/robots"
	"github.com/robotslab/robotslab/robots/bots"
	"github.com/robotslab/robotslab/robots/site"
	"golang.org/x/net/publicsuffix"
)

// maxFileMB is the page's limit for a robots.txt too: twenty times what crawlers read.
const maxFileMB = 10

// place is how the output names a file.
type place struct {
	name string
	path string // for an annotation; "" unless it is a file on disk
}

func placeOf(path string) place {
	if path == "-" {
		return place{name: "<stdin>"}
	}
	return place{name: path, path: filepath.ToSlash(filepath.Clean(path))}
}

// at returns "robots.txt:2", or the name alone for line 0.
func (p place) at(line int) string {
	if line == 0 {
		return p.name
	}
	return p.name + ":" + strconv.Itoa(line)
}

// source is the robots.txt that a FILE argument stands for.
type source struct {
	place
	site.Site
	address string // the argument, if it was fetched
}

// load reads or fetches a FILE argument.
func (j *job) load(arg string) (*source, error) {
	if isAddress(arg) {
		return j.fetch(arg)
	}
	data, err := j.readFile(arg)
	if errors.Is(err, fs.ErrNotExist) {
		return nil, fmt.Errorf("%w. If it is a site's address, start it with https://", err)
	} else if err != nil {
		return nil, err
	}
	s := &source{place: placeOf(arg), Site: site.Site{File: robots.Parse(string(data)), Status: 200}}
	if j.site != "" {
		s.Origin, err = robots.ParseOrigin(j.site)
	}
	return s, err
}

func (j *job) readFile(path string) ([]byte, error) {
	file, err := j.open(path)
	if errors.Is(err, fs.ErrNotExist) {
		return nil, fmt.Errorf("%s: %w", path, fs.ErrNotExist)
	} else if err != nil {
		return nil, err
	}
	defer file.Close()
	return readAll(file, maxFileMB)
}

func (j *job) fetch(address string) (*source, error) {
	fetched, err := fetch.NewClient().Robots(j.ctx, address)
	if err != nil {
		return nil, err
	}
	s := &source{
		place:   place{name: fetched.Origin.String() + robots.OwnPath},
		Site:    site.Site{Origin: fetched.Origin, File: robots.Parse(string(fetched.Body)), Status: fetched.Status},
		address: address,
	}
	for _, note := range fetched.Notes {
		j.note(s.name + ": " + note)
	}
	return s, nil
}

// hasFile reports whether the server answered with the file.
func (s *source) hasFile() bool { return s.Status/100 == 2 }

// byStatus says what the status of an answer without the file means to Googlebot.
func (s *source) byStatus() (reason string, isClosed bool) {
	policy := s.File.Policy(bots.Resolve(defaultAgent).Agent()).Served(s.Status)
	return policy.GroupReason(defaultAgent), !policy.CheckPath("/").Allowed
}

// set returns the file as it is served. Where its site is not known, that is one of some URLs' sites, as it is in
// the page.
func (j *job) set(s *source, sites []urllist.Site) (*site.Set, error) {
	served := s.Site
	served.Origin = urllist.Home(s.Origin, s.File, sites)
	if s.Origin.Host == "" && len(sites) > 1 {
		j.note("The URLs are on " + prose.Count(len(sites), "site") + ". The file is taken to be that of " +
			served.Origin.String() + ". Use --site to choose another.")
	}
	return site.NewSet(served)
}

// rule returns "robots.txt:2: Disallow: /a".
func (s *source) rule(line int) string {
	return s.at(line) + ": " + prose.Clip(s.File.Line(line).Content().Text)
}

// isAddress reports whether a FILE argument is to be fetched.
func isAddress(arg string) bool {
	lower := strings.ToLower(arg)
	if strings.HasPrefix(lower, "http://") || strings.HasPrefix(lower, "https://") {
		return true
	}
	_, err := os.Lstat(arg)
	return err != nil && isHostName(strings.TrimSuffix(lower, "/"))
}

// fileEndings are top-level domains that are more often the end of a file's name. "tt" is a slip of "txt".
var fileEndings = strings.Fields("build data dev latest live md mov new next prod py sh tt zip")

// isHostName reports whether a text in lower case can only be a host, perhaps with a port. In doubt it is not, since a
// mistyped file name must cause no request.
func isHostName(text string) bool {
	origin, err := robots.ParseOrigin(text)
	if err != nil || strings.ContainsAny(text, `/\?#_ `) {
		return false
	}
	if _, err := netip.ParseAddr(origin.Host); err == nil {
		return true
	}
	labels := strings.Split(origin.Host, ".")
	ending := labels[len(labels)-1]
	_, isTopLevel := publicsuffix.PublicSuffix("example." + ending)
	isLikeFile := strings.Contains(text, "robot") || slices.Contains(labels, "txt") || slices.Contains(fileEndings, ending)
	return len(labels) > 1 && isTopLevel && !isLikeFile
}

const defaultAgent = "Googlebot"

// crawlers resolves the names of --agent.
func (j *job) crawlers(names []string) ([]site.Crawler, error) {
	if len(names) == 0 {
		names = []string{defaultAgent}
	}
	crawlers := make([]site.Crawler, len(names))
	for i, name := range names {
		crawler, err := site.ResolveCrawler(name)
		if err != nil {
			return nil, err
		}
		j.note(misspelling(name))
		crawlers[i] = crawler
	}
	return crawlers, nil
}

// misspelling asks about a name that is close to a known crawler's, or returns "".
func misspelling(name string) string {
	suggestion := bots.Suggest(name)
	if suggestion.Known || suggestion.Name == "" {
		return ""
	}
	return "No known crawler is named " + prose.Quote(name) + ". Did you mean " + suggestion.Name + "?"
}
