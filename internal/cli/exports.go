package cli

import (
	"bytes"
	"fmt"
	"io"
	"os"
	"slices"
	"strings"
	"time"

	"github.com/robotslab/robotslab/internal/imported"
	"github.com/robotslab/robotslab/internal/intake"
	"github.com/robotslab/robotslab/internal/packed"
	"github.com/robotslab/robotslab/internal/readers"
	"github.com/robotslab/robotslab/internal/urllist"
	"github.com/robotslab/robotslab/robots"
)

// maxPipedMB bounds an export that comes through a pipe, and so has to be held in memory. A file on disk is streamed.
const maxPipedMB = 1024

const urlsHelp = "read URLs from this `export`: CSV, Excel, zip, sitemap, access log or plain list (repeatable)"

// list returns the typed URLs as they are. With exports, it returns each page of them all once.
func (j *job) list(typed, exports []string, home robots.Origin, file *robots.File) (*urllist.List, error) {
	if len(exports) == 0 {
		return urllist.Of(typed), nil
	}
	var files imported.Files
	if len(typed) > 0 {
		files.Lists = append(files.Lists, imported.List{URLs: urllist.Of(distinct(typed)).URLs})
	}
	for _, path := range exports {
		urls, err := j.readExport(path)
		if err != nil {
			return nil, err
		}
		files.Lists = append(files.Lists, imported.List{URLs: urls})
	}
	pages, err := files.Pages(urllist.Home(home, file, files.Sites()))
	if err != nil {
		return nil, err
	}
	for i, note := range pages.Notes[len(files.Lists)-len(exports):] {
		if note != "" {
			j.note(placeOf(exports[i]).name + ": " + note)
		}
	}
	return pages.List, nil
}

func distinct(texts []string) []string {
	seen := map[string]bool{}
	return slices.DeleteFunc(slices.Clone(texts), func(text string) bool {
		isRepeat := seen[text]
		seen[text] = true
		return isRepeat
	})
}

func (j *job) readExport(path string) (*packed.URLs, error) {
	file, err := j.open(path)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	export, err := exportOf(placeOf(path).name, file)
	if err != nil {
		return nil, err
	}
	if isTerminal(os.Stderr) {
		meter := &progress{Source: export, out: os.Stderr, due: time.Now().Add(progressDelay)}
		defer meter.erase()
		export.Data = meter
	}
	urls, notes, err := intake.Import(export)
	for _, note := range notes {
		j.note(export.Name + ": " + note)
	}
	return urls, err
}

func exportOf(name string, file *os.File) (readers.Source, error) {
	info, err := file.Stat()
	if err != nil {
		return readers.Source{}, err
	}
	if info.Mode().IsRegular() {
		return readers.Source{Name: name, Data: file, Size: info.Size()}, nil
	}
	data, err := readAll(file, maxPipedMB)
	return readers.Source{Name: name, Data: bytes.NewReader(data), Size: int64(len(data))}, err
}

// A read that is over within progressDelay shows nothing.
const (
	progressDelay    = 500 * time.Millisecond
	progressInterval = 100 * time.Millisecond
)

// progress reads a file, and shows on one line of a terminal how far it has come.
type progress struct {
	readers.Source
	out   io.Writer
	due   time.Time
	width int // of what is shown
}

func (p *progress) ReadAt(into []byte, offset int64) (int, error) {
	if time.Now().After(p.due) {
		p.due = time.Now().Add(progressInterval)
		line := fmt.Sprintf("Reading %.50s: %3d%%", harmless(p.Name), 100*offset/max(p.Size, 1))
		p.width = len(line)
		fmt.Fprint(p.out, "\r"+line)
	}
	return p.Data.ReadAt(into, offset)
}

func (p *progress) erase() {
	if p.width > 0 {
		fmt.Fprint(p.out, "\r"+strings.Repeat(" ", p.width)+"\r")
	}
}
