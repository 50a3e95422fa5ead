package request

import (
	"github.com/robotslab/robotslab/internal/imported"
	"github.com/robotslab/robotslab/internal/redirects"
	"github.com/robotslab/robotslab/internal/rpc"
	"github.com/robotslab/robotslab/robots/site"
)

// auditSession holds loaded files against a robots.txt.
type auditSession struct {
	session

	// The redirects of some pages, which no edit of the file changes.
	chained *imported.Pages
	chains  *redirects.Map
}

type redirectParams struct {
	serving
	Agent string           `json:"agent"`
	Kinds []redirects.Kind `json:"kinds"` // of the chains to list
	Limit int              `json:"limit"`
}

type redirectAudit struct {
	Crawler    string               `json:"crawler"`
	WeightName string               `json:"weightName"`
	Totals     []redirects.Total    `json:"totals"`
	Uncovered  []redirects.SiteURLs `json:"uncovered"`
	Overridden int                  `json:"overridden"`
	Chains     []redirects.Chain    `json:"chains"`
	Matching   int                  `json:"matching"` // how many chains there are without the limit
}

// auditRedirects follows the loaded redirects as one crawler.
func (s *auditSession) auditRedirects(call *rpc.Call, params *redirectParams) (redirectAudit, error) {
	crawler, err := site.ResolveCrawler(params.Agent)
	if err != nil {
		return redirectAudit{}, err
	}
	sites, pages, err := s.loadedPages(call, &params.serving)
	if err != nil {
		return redirectAudit{}, err
	}
	if s.chained != pages {
		s.chained, s.chains = pages, redirects.New(pages.Home, pages.List, pages.Maps...)
	}
	found := s.chains.Judge(sites, crawler)
	reply := redirectAudit{
		Crawler: crawler.Bot.Name, WeightName: pages.WeightName,
		Totals: found.Totals, Uncovered: found.Uncovered, Overridden: s.chains.Overridden,
	}
	reply.Chains, reply.Matching = found.Worst(params.Kinds, params.Limit)
	return reply, nil
}
