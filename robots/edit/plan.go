package edit

import (
	"errors"
	"fmt"
	"unicode/utf8"

	"github.com/robotslab/robotslab/robots"
)

// Plan is an edit that has been worked out and checked, for the user to accept.
type Plan struct {
	Title     string
	Text      string   // the whole file afterwards; the same as before if there is nothing to do
	Followers []string // crawlers that change too, because they fall back to one that was asked for
	Notes     []string
}

var errUnproven = errors.New("the file is too intricate to prove what this edit would change, so it was not made")

// Editable returns why no edit could keep its promise in this file, or nil.
func Editable(f *robots.File) error {
	if format := FormatOf(f); format == HTML || format == Binary {
		return fmt.Errorf("this file is %s, so an edit would not make it a working robots.txt. Replace it first", format)
	}
	return Spliceable(f)
}

// Spliceable is [Editable] for an edit that promises only to change no verdict.
func Spliceable(f *robots.File) error {
	switch {
	case !utf8.ValidString(f.Source) || FormatOf(f) == UTF16:
		return errors.New("this file is not UTF-8. Convert it first")
	case f.IsCut():
		return errors.New("this file is over 500 KiB, where crawlers stop reading, so any edit would move the cut. Shorten it first")
	default:
		return nil
	}
}

// fits returns why the edited file would not work as it reads, or nil.
func fits(before, after *robots.File) error {
	if after.IsCut() {
		return errors.New("this edit would take the file past 500 KiB, where crawlers stop reading")
	}
	if block := ManagedBlock(before); block.text(before) != ManagedBlock(after).text(after) {
		return fmt.Errorf("this edit would change lines %d to %d, which your CDN adds. Change the setting in the CDN's dashboard instead", block.First, block.Last)
	}
	return nil
}

// Action is which way an edit goes.
type Action string

// The actions.
const (
	Block Action = "Block"
	Allow Action = "Allow"
)

func (a Action) field() robots.Field {
	if a == Allow {
		return robots.Allow
	}
	return robots.Disallow
}
