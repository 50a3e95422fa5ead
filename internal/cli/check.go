package cli

import (
	"errors"
	"slices"
	"strings"

	"github.com/robotslab/robotslab/internal/prose"
	"github.com/robotslab/robotslab/robots"
	"github.com/robotslab/robotslab/robots/site"
	"github.com/spf13/cobra"
)

type checkOptions struct {
	exports, agents []string
	onlyFailures    bool
}

func checkCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "check FILE [URL...]",
		Short: "Say whether crawlers may fetch some URLs. Fails if one is not allowed.",
		Example: `  robotslab check robots.txt /products/ /cart
  robotslab check robots.txt --urls search-console.zip --only-failures
  robotslab check https://example.com /blog/ --agent GPTBot --agent bingbot`,
		Args: cobra.MinimumNArgs(1),
	}
	options := new(checkOptions)
	cmd.Flags().StringArrayVar(&options.exports, "urls", nil, urlsHelp)
	cmd.Flags().StringArrayVar(&options.agents, "agent", nil, "the crawler's `name` (repeatable; default Googlebot)")
	cmd.Flags().BoolVar(&options.onlyFailures, "only-failures", false, "leave allowed URLs out of the text format")
	return reporting(cmd, options.run)
}

func (o *checkOptions) run(j *job, args []string) (report, error) {
	crawlers, err := j.crawlers(o.agents)
	if err != nil {
		return nil, err
	}
	file, err := j.load(args[0])
	if err != nil {
		return nil, err
	}
	typed := args[1:]
	if len(typed)+len(o.exports) == 0 {
		if file.address == "" {
			return nil, errors.New("there is nothing to check. Give URLs after the file, or an export with --urls")
		}
		typed = []string{pageOf(file)}
	}
	list, err := j.list(typed, o.exports, file.Origin, file.File)
	if err != nil {
		return nil, err
	}
	set, err := j.set(file, list.Sites())
	if err != nil {
		return nil, err
	}
	r := &checkReport{file: file, set: set, list: list, onlyFailures: o.onlyFailures}
	for _, crawler := range crawlers {
		c := newColumn(set.Judge(crawler), list)
		if !c.reading.ReadsRules {
			j.note(c.reading.Reason)
		}
		if c.reading.Caveat != "" {
			j.note(c.name + ": " + c.reading.Caveat)
		}
		r.columns = append(r.columns, c)
	}
	return r, nil
}

// pageOf returns the page that a site was named by. The address of its robots.txt stands for its home page.
func pageOf(file *source) string {
	url, err := robots.ParseURL(file.address)
	if err != nil || url.Path == robots.OwnPath {
		url.Path = "/"
	}
	return file.Origin.String() + url.Path
}

// column is one crawler's verdicts on a list.
type column struct {
	name     string
	judge    *site.Judge
	reading  site.Reading
	verdicts []site.Verdict
	totals   [site.OtherSite + 1]site.Tally // by outcome
}

func newColumn(judge *site.Judge, list *site.List) *column {
	c := &column{judge: judge, reading: judge.Reading(0), verdicts: judge.CheckList(list)}
	c.name = prose.Clip(c.reading.Name)
	for i, verdict := range c.verdicts {
		c.totals[verdict.Outcome()].Add(list.Weight(i))
	}
	return c
}

// summary returns "Googlebot: 2 allowed, 1 blocked (40 clicks)".
func (c *column) summary(list *site.List) string {
	text := c.name + ": " + prose.Number(c.totals[site.Allowed].URLs) + " allowed"
	for _, outcome := range []site.Outcome{site.Disallowed, site.OtherSite, site.InvalidURL} {
		total := c.totals[outcome]
		if total.URLs == 0 {
			continue
		}
		text += ", " + prose.Number(total.URLs) + " " + lowerWord(outcome)
		if list.WeightName != "" {
			text += " (" + prose.Number(int(total.Weight)) + " " + list.WeightName + ")"
		}
	}
	return text + "."
}

func lowerWord(outcome site.Outcome) string {
	word := outcome.Word()
	return strings.ToLower(word[:1]) + word[1:]
}

// maxExamples is how many URLs Markdown and annotations give for each cause.
const maxExamples = 10

// cause is the URLs that are not allowed for one reason: a line, the status, or that they get no verdict.
type cause struct {
	verdict  site.Verdict
	urls     int
	examples []string
}

// causes returns the causes, those of most URLs first.
func (c *column) causes(list *site.List) []*cause {
	var causes []*cause
	byVerdict := map[site.Verdict]*cause{}
	for i, verdict := range c.verdicts {
		if verdict.Outcome() == site.Allowed {
			continue
		}
		found := byVerdict[verdict]
		if found == nil {
			found = &cause{verdict: verdict}
			byVerdict[verdict] = found
			causes = append(causes, found)
		}
		found.urls++
		if len(found.examples) < maxExamples {
			found.examples = append(found.examples, list.URL(i))
		}
	}
	slices.SortStableFunc(causes, func(a, b *cause) int { return b.urls - a.urls })
	return causes
}
