package request

import (
	"encoding/binary"

	"github.com/robotslab/robotslab/internal/coded"
	"github.com/robotslab/robotslab/internal/rpc"
	"github.com/robotslab/robotslab/robots/site"
)

type checkParams struct {
	setting
	// SameFile asks for the file of the last check or checkMany, so that a long list need not send it with each slice.
	SameFile bool `json:"sameFile"`
}

// startBatch returns the judges and the URLs of a check.
func (s *session) startBatch(call *rpc.Call, params *checkParams) ([]*site.Judge, *batch, error) {
	if !params.SameFile {
		s.batchFile = nil
		file, err := s.file(call, 0)
		if err != nil {
			return nil, nil, err
		}
		s.batchFile = file
	}
	if s.batchFile == nil {
		return nil, nil, coded.Internal.Errorf("no robots.txt has been sent")
	}
	sites, err := s.set(&params.serving, s.batchFile)
	if err != nil {
		return nil, nil, err
	}
	judges, err := params.judges(sites)
	if err != nil {
		return nil, nil, err
	}
	urls, err := s.batch(call)
	return judges, urls, err
}

type checkResult struct {
	Verdicts []site.Explanation `json:"verdicts"`
	Crawlers []site.Reading     `json:"crawlers"`
	Sitemaps []string           `json:"sitemaps"`
}

// check explains every URL of a batch for every agent.
func (s *session) check(call *rpc.Call, params *checkParams) (checkResult, error) {
	judges, urls, err := s.startBatch(call, params)
	if err != nil {
		return checkResult{}, err
	}
	result := checkResult{
		Verdicts: make([]site.Explanation, 0, urls.len()*len(judges)),
		Crawlers: []site.Reading{},
		Sitemaps: site.Sitemaps(judges...),
	}
	for _, judge := range judges {
		result.Crawlers = append(result.Crawlers, judge.Reading(0))
	}
	for i := range urls.len() {
		url := urls.url(i)
		for _, judge := range judges {
			result.Verdicts = append(result.Verdicts, judge.Explain(url))
		}
	}
	return result, nil
}

// bulkOutcomes are the numbers that checkMany gives.
var bulkOutcomes = [...]byte{site.Disallowed: 0, site.Allowed: 1, site.InvalidURL: 2, site.OtherSite: 2}

// checkMany judges a batch for one agent. Its output is an int32 line for each URL, then a byte for each outcome.
func (s *session) checkMany(call *rpc.Call, params *checkParams) (rpc.None, error) {
	judges, urls, err := s.startBatch(call, params)
	if err != nil {
		return rpc.None{}, err
	}
	if len(judges) != 1 {
		return rpc.None{}, coded.BadInput.Errorf("checkMany takes one agent")
	}
	lines, outcomes := make([]byte, 4*urls.len()), make([]byte, urls.len())
	for i := range outcomes {
		verdict := judges[0].Check(urls.url(i))
		outcomes[i] = bulkOutcomes[verdict.Outcome()]
		binary.LittleEndian.PutUint32(lines[4*i:], uint32(verdict.Line()))
	}
	call.Output = [][]byte{lines, outcomes}
	return rpc.None{}, nil
}
