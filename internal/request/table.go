package request

import (
	"slices"

	"github.com/robotslab/robotslab/internal/audit"
	"github.com/robotslab/robotslab/internal/rpc"
	"github.com/robotslab/robotslab/internal/urllist"
	"github.com/robotslab/robotslab/robots"
	"github.com/robotslab/robotslab/robots/bots"
	"github.com/robotslab/robotslab/robots/site"
)

// How much of each kind a table reply lists.
const (
	maxSites  = 50
	maxLosses = 100
	maxRows   = 500
)

type tableParams struct {
	setting
	Query  audit.Query `json:"query"`
	Offset int         `json:"offset"`
	Limit  int         `json:"limit"`
	// WholeUpTo is how many rows are sent whole, whatever the offset and limit.
	WholeUpTo int    `json:"wholeUpTo"`
	GroupBy   string `json:"groupBy"` // "rule" or "folder" to have the blocked URLs summed up
}

// judgedTable is the last list judged, kept so that scrolling and filtering do not judge it again.
type judgedTable struct {
	*audit.Table
	sites  *site.Set
	agents []string
}

func (s *session) judgeTable(call *rpc.Call, params *tableParams) (*judgedTable, error) {
	file, err := s.file(call, 0)
	if err != nil {
		return nil, err
	}
	list, origin, err := s.list(call, 1, &params.serving, file)
	if err != nil {
		return nil, err
	}
	sites, err := s.setAt(&params.serving, origin, file)
	if err != nil {
		return nil, err
	}
	last := s.table
	if last != nil && last.List == list && slices.EqualFunc(last.sites.Sites(), sites.Sites(), isSameSite) &&
		slices.Equal(last.agents, params.Agents) {
		return last, nil
	}
	judges, err := params.judges(sites)
	if err != nil {
		return nil, err
	}
	s.table = nil // The old verdicts can go before the new are made.
	s.table = &judgedTable{audit.NewTable(list, judges), sites, params.Agents}
	return s.table, nil
}

func isSameSite(a, b site.Site) bool {
	return a.Origin == b.Origin && a.Status == b.Status && a.File == b.File
}

type table struct {
	Site       string            `json:"site"` // the origin that the file is taken to govern
	Sites      []siteCount       `json:"sites"`
	Columns    []column          `json:"columns"`
	Sitemaps   []string          `json:"sitemaps"`
	WeightName string            `json:"weightName"`
	HasHits    bool              `json:"hasHits"`
	Notes      []string          `json:"notes"` // for each imported file, what merging left out of it
	Total      int               `json:"total"`
	Matching   int               `json:"matching"`
	Offset     int               `json:"offset"`
	Rows       []row             `json:"rows"`
	Column     int               `json:"column"` // the one that Rules and Losses are for
	Rules      []audit.RuleTally `json:"rules"`
	Losses     []audit.Loss      `json:"losses"`
	MoreLosses int               `json:"moreLosses"`
}

type siteCount struct {
	Origin  string `json:"origin"`
	URLs    int    `json:"urls"`
	HasFile bool   `json:"hasFile"`
	IsNamed bool   `json:"isNamed"` // a Sitemap line of the file names its domain
}

type column struct {
	site.Reading
	Suggestion string     `json:"suggestion"`
	Flag       string     `json:"flag"` // the caveat in a word or two
	Blocked    site.Tally `json:"blocked"`
	Allowed    site.Tally `json:"allowed"`
	Invalid    int        `json:"invalid"`
	OtherSite  int        `json:"otherSite"`
}

type row struct {
	Index  int       `json:"index"`
	URL    string    `json:"url"`
	Weight float64   `json:"weight"`
	Hits   int       `json:"hits"`
	Cells  []rowCell `json:"cells"`
}

type rowCell struct {
	audit.Cell
	Disputed bool `json:"disputed"` // another dialect reaches the opposite verdict
}

// showTable answers with the totals of a list, and a window of its rows. Input 1 is the typed URLs.
func (s *session) showTable(call *rpc.Call, params *tableParams) (table, error) {
	t, err := s.judgeTable(call, params)
	if err != nil {
		return table{}, err
	}
	rows := t.Rows(params.Query)
	if len(rows) <= params.WholeUpTo {
		params.Limit = len(rows)
	}
	limit := min(max(params.Limit, 0), maxRows, len(rows))
	offset := min(max(params.Offset, 0), len(rows)-limit)
	reply := table{
		Site: t.sites.Sites()[0].Origin.String(), Sites: t.siteCounts(), Columns: t.columns(),
		Sitemaps: site.Sitemaps(t.Judges...), HasHits: t.List.Hits != nil, Notes: []string{},
		Total: t.List.Len(), Matching: len(rows), Offset: offset, Rows: t.window(rows[offset : offset+limit]),
		Rules: []audit.RuleTally{}, Losses: []audit.Loss{},
	}
	if t.List.Weights != nil {
		reply.WeightName = t.List.WeightName
	}
	if s.pages != nil {
		reply.Notes = s.pages.Notes
	}
	focus := params.Query.Column
	if focus >= 0 && focus < len(t.Columns) {
		losses := t.losses(t.Columns[focus], params.GroupBy)
		reply.Column = focus
		reply.Rules = t.Columns[focus].Rules
		reply.Losses = losses[:min(len(losses), maxLosses)]
		reply.MoreLosses = len(losses) - len(reply.Losses)
	}
	return reply, nil
}

func (t *judgedTable) siteCounts() []siteCount {
	sites := t.List.Sites()
	counts := make([]siteCount, min(len(sites), maxSites))
	named := urllist.SitemapDomains(t.sites.Sites()[0].File)
	for i := range counts {
		origin := sites[i].Origin
		counts[i] = siteCount{
			Origin: origin.String(), URLs: sites[i].URLs,
			HasFile: t.sites.Governing(origin) >= 0, IsNamed: named[urllist.DomainOf(origin.Host)],
		}
	}
	return counts
}

func (t *judgedTable) columns() []column {
	columns := make([]column, len(t.Judges))
	for i, judge := range t.Judges {
		bot, totals := &judge.Crawler.Bot, &t.Columns[i].Totals
		columns[i] = column{
			Reading: judge.Reading(0), Flag: audit.FlagOf(bot),
			Blocked: totals[site.Disallowed], Allowed: totals[site.Allowed],
			Invalid: totals[site.InvalidURL].URLs, OtherSite: totals[site.OtherSite].URLs,
		}
		if !bot.Catalogued {
			columns[i].Suggestion = bots.Suggest(bot.Name).Name
		}
	}
	return columns
}

func (t *judgedTable) window(indexes []int32) []row {
	rows := make([]row, len(indexes))
	for n, index := range indexes {
		i := int(index)
		url := t.List.URL(i)
		cells := make([]rowCell, len(t.Columns))
		for c, column := range t.Columns {
			cells[c] = rowCell{audit.CellOf(column.Verdicts[i]), t.Judges[c].Dissent(url) != ""}
		}
		rows[n] = row{i, url[:min(len(url), robots.MaxURLLength+1)], t.List.Weight(i), t.List.HitsOn(i), cells}
	}
	return rows
}

func (t *judgedTable) losses(column *audit.Column, groupBy string) []audit.Loss {
	switch groupBy {
	case "folder":
		return column.BlockedByFolder(t.List)
	case "rule":
		return column.BlockedByRule()
	default:
		return []audit.Loss{}
	}
}

type csvParams struct {
	tableParams
	Part int `json:"part"`
	// SameTable asks for the table of the call just before, so that the inputs need not be sent with each part.
	SameTable bool `json:"sameTable"`
}

// csv outputs one part of all the rows that showTable would scroll through, and answers with the number of parts.
func (s *session) csv(call *rpc.Call, params *csvParams) (parts int, err error) {
	t := s.table
	if !params.SameTable {
		t, err = s.judgeTable(call, &params.tableParams)
	}
	if err != nil {
		return 0, err
	}
	s.buffer, parts = t.AppendCSV(s.buffer[:0], t.Rows(params.Query), params.Part)
	call.Output = [][]byte{s.buffer}
	return parts, nil
}
