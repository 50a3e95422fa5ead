// Package cli is the command line. Each command reads its inputs, asks the use cases that the page asks, and writes a
// [report]. It makes no decision about a robots.txt.
package cli

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"slices"
	"strings"

	"github.com/robotslab/robotslab/internal/prose"
	"github.com/spf13/cobra"
)

// The exit codes.
const (
	exitPass   = 0
	exitFail   = 1 // the work was done, and found what the command looks for
	exitUnable = 2
)

// errFailed ends a command whose report, already written, does not pass.
var errFailed = errors.New("the report does not pass")

// Program is what the main package knows about this binary.
type Program struct {
	Version string
	Site    func() (Site, error) // called only to serve the site or write it out
}

const overview = `robotslab tests robots.txt files. With no command, it serves the playground on this machine.

FILE is a path, - for standard input, or a site's address, whose robots.txt is fetched.
The exit code is 0 for a pass, 1 for a failure, and 2 if the work could not be done.`

// Run runs a command line, without the program's name, and returns the exit code.
func (p Program) Run(args []string) int {
	cobra.MousetrapHelpText = "" // A double click on Windows serves the playground.
	root := p.serveCommand()
	root.Version = p.Version
	root.SetVersionTemplate("robotslab {{.Version}}\n")
	root.SilenceErrors = true
	root.SilenceUsage = true
	root.CompletionOptions.HiddenDefaultCmd = true
	root.SetFlagErrorFunc(usageError)
	root.AddCommand(checkCommand(), lintCommand(), diffCommand(), testCommand())
	root.SetArgs(withTwoDashes(args))

	err := root.Execute()
	if err == nil {
		return exitPass
	}
	if errors.Is(err, errFailed) {
		return exitFail
	}
	stderr := newPrinter(os.Stderr)
	stderr.lines("robotslab: " + err.Error())
	_ = stderr.flush() // There is nowhere left to report this.
	return exitUnable
}

// oneDashOptions may be spelt as Go's flag package takes them.
var oneDashOptions = []string{"-addr", "-out", "-budget", "-help", "-version"}

func withTwoDashes(args []string) []string {
	args = append([]string{}, args...)
	for i, arg := range args {
		if arg == "--" {
			break
		}
		name, _, _ := strings.Cut(arg, "=")
		if slices.Contains(oneDashOptions, name) {
			args[i] = "-" + arg
		}
	}
	return args
}

func usageError(cmd *cobra.Command, err error) error {
	return fmt.Errorf("%w\nUsage: %s\nSee %s --help for examples", err, cmd.UseLine(), cmd.CommandPath())
}

// job is one run of a command: the options that all share, and what it has to say about its inputs.
type job struct {
	ctx     context.Context
	format  string
	summary string // the file to add Markdown to, or ""
	site    string

	notes     []string
	usedStdin bool
}

// reporting completes a command with the shared options, and with a function that makes its report.
func reporting(cmd *cobra.Command, work func(j *job, args []string) (report, error)) *cobra.Command {
	j := new(job)
	flags := cmd.Flags()
	flags.StringVar(&j.format, "format", "text", "the `format` of the output: "+formatNames)
	flags.StringVar(&j.summary, "summary", "", "also add the report to this `file`, as Markdown")
	flags.StringVar(&j.site, "site", "", "the `address` of the site that serves a local file")

	checkCount := cmd.Args
	cmd.Args = func(cmd *cobra.Command, args []string) error {
		if checkCount(cmd, args) != nil {
			return usageError(cmd, fmt.Errorf("%s cannot work with %s", cmd.Name(), prose.Count(len(args), "argument")))
		}
		return nil
	}
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		write, ok := formats[j.format]
		if !ok {
			return fmt.Errorf("there is no format %q. Use %s", j.format, formatNames)
		}
		j.ctx = cmd.Context()
		result, err := work(j, args)
		if err != nil {
			return err
		}
		return j.deliver(result, write)
	}
	return cmd
}

// note keeps something that the user should know about an input, once.
func (j *job) note(text string) {
	if text != "" && !slices.Contains(j.notes, text) {
		j.notes = append(j.notes, text)
	}
}

// open opens a path, or standard input for "-".
func (j *job) open(path string) (*os.File, error) {
	if isSameFile(path, j.summary) {
		return nil, fmt.Errorf("--summary would add its report to the input %s. Give it another file", path)
	}
	if path != "-" {
		return os.Open(path)
	}
	if j.usedStdin {
		return nil, errors.New("standard input (-) can be read only once")
	}
	j.usedStdin = true
	return os.Stdin, nil
}

func isSameFile(a, b string) bool {
	first, firstErr := os.Stat(a)
	second, secondErr := os.Stat(b)
	return firstErr == nil && secondErr == nil && os.SameFile(first, second)
}

// readAll reads a file to its end, and refuses one of more than so many megabytes.
func readAll(file *os.File, megabytes int64) ([]byte, error) {
	data, err := io.ReadAll(io.LimitReader(file, megabytes<<20+1))
	if int64(len(data)) > megabytes<<20 {
		return nil, fmt.Errorf("%s is larger than the limit of %d MB", file.Name(), megabytes)
	}
	return data, err
}
