package request

import (
	"errors"

	"github.com/robotslab/robotslab/internal/rpc"
	"github.com/robotslab/robotslab/robots/site"
)

// compare lists the changes from input 1 to input 0. Input 2 is the typed URLs.
func (s *session) compare(call *rpc.Call, params *setting) (site.Comparison, error) {
	after, afterErr := s.file(call, 0)
	before, beforeErr := s.file(call, 1)
	list, origin, listErr := s.list(call, 2, &params.serving, after)
	crawlers, crawlersErr := params.crawlers()
	if err := errors.Join(afterErr, beforeErr, listErr, crawlersErr); err != nil {
		return site.Comparison{}, err
	}
	return site.Compare(before, after, site.CompareOptions{Origin: origin, URLs: list, Crawlers: crawlers}), nil
}
