// Package readers gets the URLs out of SEO exports, sitemaps, feeds, access logs and plain lists, as people save them.
// Every member of an archive and every row ends as read, or as skipped with a reason. It knows nothing of robots.txt
// rules.
package readers

import (
	"errors"
	"io"
	"slices"

	"github.com/robotslab/robotslab/internal/coded"
	"github.com/robotslab/robotslab/internal/packed"
	"github.com/robotslab/robotslab/internal/prose"
	"github.com/robotslab/robotslab/internal/urllist"
	"github.com/robotslab/robotslab/robots"
)

// Source is a file to read.
type Source struct {
	Name    string
	Data    io.ReaderAt
	Size    int64
	Choices []Choice // by the index in [Report.Members]
}

var (
	errNoURLs    = coded.NoURLs.Errorf("no URLs were found in it")
	errFewURLs   = coded.NoURLs.Errorf("most of its rows have no URL")
	errNotChosen = coded.NoURLs.Errorf("you chose to leave it out")
)

// Import reads a file's URLs: distinct, in order, and as the file spells them. The weights of a repeated URL add up. A
// file that cannot be read says so in its report; only the limit of URLs is an error.
func Import(source Source) (*packed.URLs, Report, error) {
	im := newImporter(source)
	urls, err := im.read()
	if errors.Is(err, packed.ErrTooManyURLs) {
		return nil, im.report, err
	}
	if err != nil {
		urls = &packed.URLs{}
		im.report.Error = err.Error()
		im.report.ErrorCode = coded.Of(err, coded.Unreadable)
	}
	return urls, im.report, nil
}

// importer is one reading of a file.
type importer struct {
	source Source
	report Report
	lists  []*list
	taken  int // rows whose URL is in a list
}

func newImporter(source Source) *importer {
	report := Report{Name: source.Name, Members: []Member{}, Skipped: []Skip{}, Parts: []string{}}
	return &importer{source: source, report: report}
}

func (im *importer) read() (*packed.URLs, error) {
	members, err := membersOf(im.source)
	if err != nil {
		return nil, err
	}
	for {
		isClean, err := im.readMembers(members)
		if err != nil {
			*im = *newImporter(im.source)
			return nil, err
		}
		if isClean {
			break
		}
		// What came from a member before it proved damaged cannot be trusted, so the others are read again.
		*im = *newImporter(im.source)
	}
	if im.taken == 0 {
		return &packed.URLs{}, im.whyEmpty(members)
	}
	return im.merge()
}

// readMembers reads each member that has no error, and gives one to each that fails. The result is clean unless rows
// of a member that failed were counted. Only a limit is an error.
func (im *importer) readMembers(members []member) (isClean bool, err error) {
	isClean = true
	for i := range members {
		m := &members[i]
		told := Member{Name: shown(m.name), WeightColumn: -1, Columns: []string{}, Notes: []string{}}
		if i < len(im.source.Choices) {
			told.Choice = im.source.Choices[i]
		}
		why := m.err
		rowsBefore := im.report.Rows
		if why == nil {
			why = im.readMember(m, &told, len(members) == 1)
		}
		if coded.Of(why, "") == coded.TooLarge {
			return false, why
		}
		if why != nil {
			told.Skipped = why.Error()
			told.Failed = isFailure(why)
		}
		if told.Failed {
			m.err = why
			isClean = isClean && im.report.Rows == rowsBefore
		}
		im.report.Members = append(im.report.Members, told)
	}
	return isClean, nil
}

// isFailure tells a member that could not be read from one that lists no pages.
func isFailure(err error) bool { return coded.Of(err, coded.Unreadable) != coded.NoURLs }

// whyEmpty names the likeliest cause of a file that gave no URL. A sitemap index needs none.
func (im *importer) whyEmpty(members []member) error {
	for _, m := range members {
		switch {
		case m.err == nil || !isFailure(m.err):
		case len(members) == 1:
			return m.err
		default:
			return coded.Unreadable.Errorf("%s in it cannot be read: %w", prose.Quote(m.name), m.err)
		}
	}
	for _, skip := range im.report.Skipped {
		if skip.Reason == skipPattern.Reason {
			return errOnlyPatterns
		}
		if skip.Damaged {
			return coded.Unreadable.Errorf("the row %s has %s", prose.Quote(skip.Example), skip.Reason)
		}
	}
	if len(im.report.Parts) > 0 {
		return nil
	}
	return errNoURLs
}

// merge joins the lists as separate files would be joined.
func (im *importer) merge() (*packed.URLs, error) {
	var lists []*packed.URLs
	for _, l := range im.lists {
		if l.urls.Len() > 0 {
			lists = append(lists, l.packed())
		}
	}
	var home robots.Origin
	// A map's bare paths may be on a site that it does not name.
	if im.report.Redirects == 0 && slices.ContainsFunc(im.lists, func(l *list) bool { return l.hasPaths }) {
		home = onlyHost(urllist.SitesOf(lists...))
	}
	urls, err := urllist.Merge(home, lists...)
	if err != nil {
		return nil, err
	}
	for _, l := range im.lists {
		if l.weightName != "" && l.weightName != urls.WeightName && l.urls.Len() > 0 {
			note := "Its numbers are left out, since " + l.weightName + " cannot be added to " + urls.WeightName + "."
			for _, i := range l.members {
				im.report.Members[i].Notes = append(im.report.Members[i].Notes, note)
			}
		}
	}
	im.report.Unchecked = im.report.uncheckedRedirects()
	im.report.URLs = urls.Count
	im.report.Repeats = im.taken - urls.Count
	return urls, nil
}

// onlyHost returns the commonest origin if all the sites are on one host, and else the zero Origin.
func onlyHost(sites []urllist.Site) robots.Origin {
	isElsewhere := func(site urllist.Site) bool { return site.Origin.Host != sites[0].Origin.Host }
	if len(sites) == 0 || slices.ContainsFunc(sites, isElsewhere) {
		return robots.Origin{}
	}
	return sites[0].Origin
}
