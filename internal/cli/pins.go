package cli

import (
	"fmt"
	"strings"

	"github.com/robotslab/robotslab/internal/prose"
	"github.com/robotslab/robotslab/internal/urllist"
	"github.com/robotslab/robotslab/robots"
	"github.com/robotslab/robotslab/robots/bots"
	"github.com/robotslab/robotslab/robots/site"
	"github.com/spf13/cobra"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

func testCommand() *cobra.Command {
	return reporting(&cobra.Command{
		Use:   "test FILE PINS",
		Short: "Verify verdicts that must not change. Fails if a pin does not hold.",
		Long: `Verify verdicts that must not change. Fails if a pin does not hold.

PINS is a file with one pin on each line. The playground exports one.

  allowed Googlebot /products/
  blocked GPTBot /  # a comment`,
		Example: `  robotslab test robots.txt robots.pins
  robotslab test https://example.com robots.pins`,
		Args: cobra.ExactArgs(2),
	}, runPins)
}

func runPins(j *job, args []string) (report, error) {
	pins, lines, err := j.readPins(args[1])
	if err != nil {
		return nil, err
	}
	file, err := j.load(args[0])
	if err != nil {
		return nil, err
	}
	var urls, agents []string
	for _, pin := range pins {
		urls = append(urls, pin.URL)
		agents = append(agents, pin.Agent)
	}
	for _, agent := range distinct(agents) {
		// Such a pin would hold by the * group, and guard nothing.
		doubt := misspelling(agent)
		if doubt != "" && file.File.Policy(bots.Resolve(agent).Agent()).Via != robots.ViaOwnName {
			return nil, fmt.Errorf("%s: %s", placeOf(args[1]).name, doubt)
		}
		j.note(doubt)
	}
	set, err := j.set(file, urllist.Of(urls).Sites())
	if err != nil {
		return nil, err
	}
	results, err := set.VerifyPins(pins)
	if err != nil {
		return nil, err
	}
	if !file.hasFile() {
		reason, _ := file.byStatus()
		j.note(reason)
	}
	r := &pinsReport{file: file, pinsFile: placeOf(args[1])}
	for i, result := range results {
		pin := verifiedPin{result, lines[i]}
		r.Pins = append(r.Pins, pin)
		if !pin.Holds {
			r.broken = append(r.broken, pin)
		}
	}
	return r, nil
}

func (j *job) readPins(path string) (pins []site.Pin, lines []int, err error) {
	data, err := j.readFile(path)
	if err != nil {
		return nil, nil, err
	}
	// Windows PowerShell saves text as UTF-16.
	data, _, err = transform.Bytes(unicode.BOMOverride(transform.Nop), data)
	if err == nil {
		pins, lines, err = site.ParsePinLines(string(data))
	}
	if err != nil {
		return nil, nil, fmt.Errorf("%s: %w", placeOf(path).name, err)
	}
	if len(pins) == 0 {
		return nil, nil, fmt.Errorf("%s has no pins. Write one such as: allowed Googlebot /", placeOf(path).name)
	}
	return pins, lines, nil
}

type verifiedPin struct {
	site.PinResult
	PinLine int `json:"pinLine"` // in the pins file
}

// text returns the pin as a pins file spells it.
func (p *verifiedPin) text() string { return strings.TrimSpace(site.FormatPins([]site.Pin{p.Pin})) }

type pinsReport struct {
	Pins []verifiedPin `json:"pins"`

	file     *source
	pinsFile place
	broken   []verifiedPin
}

func (r *pinsReport) passes() bool { return len(r.broken) == 0 }

func (r *pinsReport) summary() string {
	return "Pins that hold: " + prose.Number(len(r.Pins)-len(r.broken)) + " of " + prose.Number(len(r.Pins)) + "."
}

func (r *pinsReport) text(out *printer) {
	for _, pin := range r.broken {
		out.print(bold, r.pinsFile.at(pin.PinLine)+": ")
		out.print(red, "does not hold: ")
		out.line(pin.text())
		out.print(plain, "  ")
		out.print(outcomeStyles[pin.Outcome], pin.Outcome.Word())
		out.line("  " + pin.Problem)
		if pin.Line > 0 {
			out.styledLine(faint, "  "+r.file.rule(pin.Line))
		}
	}
	out.styledLine(bold, r.summary())
}

func (r *pinsReport) json(out *printer) { out.json(r) }

func (r *pinsReport) markdown(out *printer) {
	out.line("## Pins of " + code(r.file.name))
	out.line("")
	out.line(r.summary())
	if !r.passes() {
		out.line("")
	}
	for _, pin := range r.broken[:min(len(r.broken), maxListed)] {
		out.line("- " + code(pin.text()) + " does not hold. " + markdownText(pin.Problem))
	}
	writeMore(out, "- ", len(r.broken)-maxListed)
}

// annotations stand on the rule that breaks a pin, which is what a pull request changed, or else on the pin.
func (r *pinsReport) annotations(out *printer) {
	for _, pin := range r.broken[:min(len(r.broken), maxListed)] {
		a := annotation{
			level: "error", path: r.pinsFile.path, line: pin.PinLine,
			title:   "A pin does not hold",
			message: prose.Quote(pin.text()) + ": " + pin.Problem,
		}
		if pin.Line > 0 && r.file.path != "" {
			a.path, a.line = r.file.path, pin.Line
		}
		out.annotate(a)
	}
	out.line(r.summary())
}
