package request

import (
	"github.com/robotslab/robotslab/internal/packed"
	"github.com/robotslab/robotslab/internal/rpc"
	"github.com/robotslab/robotslab/internal/waste"
	"github.com/robotslab/robotslab/robots/site"
)

type wasteParams struct {
	serving
	Agent  string         `json:"agent"`
	By     waste.Grouping `json:"by" ts:"'parameter' | 'folder'"`
	Search string         `json:"search"`
}

// groupWaste groups the loaded URLs that the file governs.
func (s *session) groupWaste(call *rpc.Call, params *wasteParams) (waste.URLGroups, error) {
	sites, pages, err := s.loadedPages(call, &params.serving)
	if err != nil {
		return waste.URLGroups{}, err
	}
	crawler, err := site.ResolveCrawler(params.Agent)
	if err != nil {
		return waste.URLGroups{}, err
	}
	return waste.NewInventory(pages).Group(sites, crawler, params.By, params.Search)
}

type cutParams struct {
	serving
	Cut  waste.Cut    `json:"cut"`
	URL  string       `json:"url"` // of the page
	Page *packed.Page `json:"page"`
}

type cutPlan struct {
	Plan   plan         `json:"plan"`
	Saving waste.Saving `json:"saving"`
}

// cutWaste works out the edit that blocks some groups, and what it saves.
func (s *session) cutWaste(call *rpc.Call, params *cutParams) (cutPlan, error) {
	sites, pages, err := s.loadedPages(call, &params.serving)
	if err != nil {
		return cutPlan{}, err
	}
	var shown *waste.Page
	if params.Page != nil {
		shown = &waste.Page{URL: params.URL, Content: params.Page}
	}
	made, saving, err := waste.NewInventory(pages).Propose(sites, params.Cut, shown)
	if err != nil {
		return cutPlan{}, err
	}
	reply, err := planOf(made)
	return cutPlan{reply, saving}, err
}
