package request

import (
	"cmp"

	"github.com/robotslab/robotslab/internal/rpc"
	"github.com/robotslab/robotslab/internal/urllist"
	"github.com/robotslab/robotslab/robots"
	"github.com/robotslab/robotslab/robots/site"
)

// serving is the parameters that say where the file is served, and how.
type serving struct {
	Site   string `json:"site"`
	Status *int   `json:"status"`

	OtherSites []otherSite `json:"otherSites,omitempty"`
	PathsOn    string      `json:"pathsOn,omitempty"` // the origin of bare paths, if that is one of OtherSites
}

// otherSite is another host with its own file.
type otherSite struct {
	Site   string `json:"site"`
	Bytes  []byte `json:"base64" ts:"string"`
	Status *int   `json:"status"`
}

func siteOf(origin robots.Origin, file *robots.File, status *int) (site.Site, error) {
	if status == nil {
		return site.Site{Origin: origin, File: file}, nil
	}
	return site.Site{Origin: origin, File: file, Status: *status}, robots.CheckStatus(*status)
}

// otherSites returns the other hosts. A file is not parsed again if the last call had it.
func (s *session) otherSites(params *serving) ([]site.Site, error) {
	sites := make([]site.Site, len(params.OtherSites))
	files := make([]*robots.File, len(sites))
	for i, other := range params.OtherSites {
		origin, err := robots.ParseOrigin(other.Site)
		if err != nil {
			return nil, err
		}
		if len(other.Bytes) > maxFileSize {
			return nil, errFileTooLarge
		}
		if i < len(s.others) && s.others[i].Source == string(other.Bytes) {
			files[i] = s.others[i]
		} else {
			files[i] = robots.Parse(string(other.Bytes))
		}
		sites[i], err = siteOf(origin, files[i], other.Status)
		if err != nil {
			return nil, err
		}
	}
	s.others = files
	return sites, nil
}

// pathsOrigin returns the origin of bare paths, given the one that the file governs.
func (s *serving) pathsOrigin(governed robots.Origin) (robots.Origin, error) {
	if s.PathsOn == "" {
		return governed, nil
	}
	return robots.ParseOrigin(s.PathsOn)
}

// origin returns the zero Origin if no site is given.
func (s *serving) origin() (robots.Origin, error) {
	if s.Site == "" {
		return robots.Origin{}, nil
	}
	return robots.ParseOrigin(s.Site)
}

// setAt returns the file as it is served from an origin.
func (s *session) setAt(params *serving, origin robots.Origin, file *robots.File) (*site.Set, error) {
	home, homeErr := siteOf(origin, file, params.Status)
	others, othersErr := s.otherSites(params)
	paths, pathsErr := params.pathsOrigin(origin)
	if err := cmp.Or(homeErr, othersErr, pathsErr); err != nil {
		return nil, err
	}
	sites, err := site.NewSet(home, others...)
	if err != nil {
		return nil, err
	}
	return sites.WithPathsOn(paths), nil
}

// set returns the file as it is served from the given site, or else from one of the candidates.
func (s *session) set(params *serving, file *robots.File, candidates ...urllist.Site) (*site.Set, error) {
	given, err := params.origin()
	if err != nil {
		return nil, err
	}
	return s.setAt(params, urllist.Home(given, file, candidates), file)
}

// sites is [session.set] for the file of input 0.
func (s *session) sites(call *rpc.Call, params *serving, candidates ...urllist.Site) (*site.Set, error) {
	file, err := s.file(call, 0)
	if err != nil {
		return nil, err
	}
	return s.set(params, file, candidates...)
}

// setting is serving, and who reads the file.
type setting struct {
	serving
	Agents  []string `json:"agents"`
	Dialect *string  `json:"dialect"`
}

func (s *setting) crawlers() ([]site.Crawler, error) {
	resolve := site.ResolveCrawler
	if s.Dialect != nil {
		dialect, err := robots.ParseDialect(*s.Dialect)
		if err != nil {
			return nil, err
		}
		resolve = func(name string) (site.Crawler, error) { return site.BareParser(name, dialect) }
	}
	crawlers := make([]site.Crawler, len(s.Agents))
	for i, name := range s.Agents {
		crawler, err := resolve(name)
		if err != nil {
			return nil, err
		}
		crawlers[i] = crawler
	}
	return crawlers, nil
}

func (s *setting) judges(sites *site.Set) ([]*site.Judge, error) {
	crawlers, err := s.crawlers()
	judges := make([]*site.Judge, len(crawlers))
	for i, crawler := range crawlers {
		judges[i] = sites.Judge(crawler)
	}
	return judges, err
}

// originOf answers with the origin of a domain or of any page's URL.
func originOf(_ *rpc.Call, params *serving) (string, error) {
	origin, err := robots.ParseOrigin(params.Site)
	return origin.WithScheme().String(), err
}
