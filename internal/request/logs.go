package request

import (
	"github.com/robotslab/robotslab/internal/audit"
	"github.com/robotslab/robotslab/internal/coded"
	"github.com/robotslab/robotslab/internal/rpc"
	"github.com/robotslab/robotslab/robots/site"
)

type logSession struct {
	session
	log *audit.Log
}

// newLogAuditor returns the methods that hold logs against a file.
func newLogAuditor() rpc.Methods {
	s := new(logSession)
	return rpc.Methods{
		rpc.NewMethod("loadLog", s.loadLog), // It takes no robots.txt.
		rpc.NewMethod("log", s.auditLog),
		rpc.NewMethod("logCsv", s.logCSV),
	}
}

// loadLog keeps the sum of the packed logs among its inputs; see readFiles.
func (s *logSession) loadLog(call *rpc.Call, _ *rpc.None) (rpc.None, error) {
	files, err := readFiles(call, 0)
	if err == nil {
		s.log, err = audit.NewLog(files.Logs...)
	}
	return rpc.None{}, err
}

// logSites returns the file of input 0 as it is served, and likewise that of input 1: the file before the user's edit.
func (s *logSession) logSites(call *rpc.Call, params *serving) (now, before *site.Set, err error) {
	if s.log == nil {
		return nil, nil, coded.Internal.Errorf("no log is loaded")
	}
	now, err = s.sites(call, params, s.log.Sites...)
	if err != nil || len(call.Inputs) < 2 {
		return now, now, err
	}
	old, err := s.file(call, 1)
	if err != nil {
		return nil, nil, err
	}
	before, err = s.set(params, old, s.log.Sites...)
	return now, before, err
}

type logAudit struct {
	Site     string              `json:"site"` // the origin of its bare paths, or ""
	Crawlers []audit.CrawlerHits `json:"crawlers"`
}

// auditLog holds the loaded logs against the file.
func (s *logSession) auditLog(call *rpc.Call, params *serving) (logAudit, error) {
	now, before, err := s.logSites(call, params)
	if err != nil {
		return logAudit{}, err
	}
	crawlers, err := s.log.Judge(now, before)
	return logAudit{now.PathsOn().String(), crawlers}, err
}

// logCSV outputs all that auditLog sums up.
func (s *logSession) logCSV(call *rpc.Call, params *serving) (rpc.None, error) {
	now, before, err := s.logSites(call, params)
	if err == nil {
		call.Output, err = s.log.CSV(now, before)
	}
	return rpc.None{}, err
}
