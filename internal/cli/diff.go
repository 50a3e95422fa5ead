package cli

import (
	"cmp"
	"fmt"

	"github.com/robotslab/robotslab/internal/prose"
	"github.com/robotslab/robotslab/internal/prover"
	"github.com/robotslab/robotslab/internal/urllist"
	"github.com/robotslab/robotslab/robots"
	"github.com/robotslab/robotslab/robots/diff"
	"github.com/robotslab/robotslab/robots/site"
	"github.com/spf13/cobra"
)

type diffOptions struct{ exports, agents []string }

func diffCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "diff OLD NEW",
		Short: "Show what changes for crawlers. Fails unless the two files mean the same.",
		Example: `  robotslab diff https://example.com robots.txt
  git show main:robots.txt | robotslab diff - robots.txt --format markdown
  robotslab diff old.txt robots.txt --urls search-console.zip`,
		Args: cobra.ExactArgs(2),
	}
	options := new(diffOptions)
	cmd.Flags().StringArrayVar(&options.exports, "urls", nil, urlsHelp)
	cmd.Flags().StringArrayVar(&options.agents, "agent", nil,
		"with --urls, list the URLs that move for this `name` (repeatable; default Googlebot)")
	return reporting(cmd, options.run)
}

func (o *diffOptions) run(j *job, args []string) (report, error) {
	crawlers, err := j.crawlers(o.agents)
	if err != nil {
		return nil, err
	}
	before, err := j.loadToCompare(args[0])
	if err != nil {
		return nil, err
	}
	after, err := j.loadToCompare(args[1])
	if err != nil {
		return nil, err
	}
	origin := cmp.Or(after.Origin, before.Origin)
	list, err := j.list(nil, o.exports, origin, after.File)
	if err != nil {
		return nil, err
	}
	origin = urllist.Home(origin, after.File, list.Sites())
	options := site.CompareOptions{Origin: origin, URLs: list, Crawlers: crawlers}
	return &diffReport{site.Compare(before.File, after.File, options), before, after}, nil
}

// loadToCompare gives a site that answers without its file the file that would mean the same to Googlebot.
func (j *job) loadToCompare(arg string) (*source, error) {
	file, err := j.load(arg)
	if err != nil || file.hasFile() {
		return file, err
	}
	reason, isClosed := file.byStatus()
	standIn := "an empty file"
	if isClosed {
		standIn = "a file that blocks everything"
		file.File = robots.Parse("User-agent: *\nDisallow: /\n")
	}
	j.note(file.name + ": " + reason + " It is compared as " + standIn + ".")
	return file, nil
}

type diffReport struct {
	site.Comparison
	before, after *source
}

func (r *diffReport) passes() bool { return r.Outcome == diff.Same && len(r.OtherChanges) == 0 }

func (r *diffReport) text(out *printer) {
	for i, change := range r.Changes {
		if i == 0 || change.Group != r.Changes[i-1].Group {
			out.styledLine(bold, change.Who)
		}
		out.print(plain, "  ")
		out.print(outcomeStyles[change.After], change.After.Word())
		out.line("  " + change.URL + "  " + r.sentence(&change))
		writeRule(out, "old", r.before, change.BeforeLine)
		writeRule(out, "new", r.after, change.AfterLine)
	}
	for _, change := range r.OtherChanges {
		out.line(describeOther(change))
	}
	for _, moves := range r.Moves {
		r.writeMoved(out, "Newly blocked for "+moves.Name, moves.Blocked)
		r.writeMoved(out, "Newly opened for "+moves.Name, moves.Opened)
	}
	out.styledLine(bold, r.Summary)
}

func (r *diffReport) sentence(change *site.Change) string {
	if change.Listed.URLs == 0 {
		return change.Sentence
	}
	return change.Sentence + " In the list: " + r.tally(change.Listed) + "."
}

func (r *diffReport) tally(t site.Tally) string {
	if r.WeightName == "" {
		return prose.Count(t.URLs, "URL")
	}
	return prose.Count(t.URLs, "URL") + ", " + prose.Number(int(t.Weight)) + " " + r.WeightName
}

func writeRule(out *printer, side string, file *source, line int) {
	if line > 0 && file.hasFile() {
		out.styledLine(faint, "    "+side+" "+file.rule(line))
	}
}

func (r *diffReport) writeMoved(out *printer, title string, moved site.Moved) {
	if moved.URLs == 0 {
		return
	}
	out.styledLine(bold, title+": "+r.tally(moved.Tally))
	for _, url := range moved.Top {
		out.line("  " + url.URL)
	}
	writeMore(out, "  ", moved.URLs-len(moved.Top))
}

func describeOther(change diff.OtherChange) string {
	var text string
	switch {
	case change.Before == "":
		text = change.Field + " is added: " + prose.Quote(change.After)
	case change.After == "":
		text = change.Field + " is removed: " + prose.Quote(change.Before)
	default:
		text = fmt.Sprintf("%s is changed from %s to %s", change.Field, prose.Quote(change.Before), prose.Quote(change.After))
	}
	if len(change.Agents) > 0 {
		text += ", for " + prover.Who(change.Agents)
	}
	return text + "."
}

func (r *diffReport) json(out *printer) { out.json(r.Comparison) }

func (r *diffReport) markdown(out *printer) {
	out.lines(r.Markdown)
	out.line("")
	out.line("Old is " + code(r.before.name) + ", and new is " + code(r.after.name) + ".")
}

// annotations are warnings, since a change may well be meant.
func (r *diffReport) annotations(out *printer) {
	for _, change := range r.Changes {
		out.annotate(annotation{
			level: "warning", path: r.after.path, line: change.AfterLine,
			title:   "Now " + lowerWord(change.After) + ": " + change.Who,
			message: change.URL + ": " + r.sentence(&change),
		})
	}
	for _, change := range r.OtherChanges {
		out.annotate(annotation{
			level: "warning", path: r.after.path, title: change.Field + " changes", message: describeOther(change),
		})
	}
	if !r.Complete {
		out.annotate(annotation{level: "warning", path: r.after.path, title: "Too complex", message: r.Summary})
	}
	out.line(r.Summary)
}
