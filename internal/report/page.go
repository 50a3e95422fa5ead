package report

import (
	"github.com/robotslab/robotslab/internal/audit"
	"github.com/robotslab/robotslab/internal/prose"
	"github.com/robotslab/robotslab/robots/site"
)

// checkedPage is the page of the Page view, as Googlebot meets it.
type checkedPage struct {
	now, proposed audit.PageAudit
	files         audit.PageFiles
}

// judgePage leaves out a page that no file governs.
func (a *author) judgePage() {
	if a.Page == nil {
		return
	}
	now, err := audit.Page(a.Page, a.PageURL, a.current.google)
	proposed, proposedErr := audit.Page(a.Page, a.PageURL, a.proposed.google)
	if err == nil && proposedErr == nil {
		a.page = &checkedPage{now, proposed, audit.Files(a.Page, []*site.Judge{a.current.google})}
	}
}

func (a *author) pageConcern() concern {
	switch {
	case a.Page == nil:
		return concern{}
	case a.page == nil:
		return concern{warning, "The page to check in detail is on a site whose file was not given."}
	case a.page.now.Trouble:
		return concern{warning, "On the page that was checked in detail, Google cannot see all that it should."}
	case a.page.now.Outcome == site.Disallowed:
		return concern{warning, "Google may not read the page that was checked in detail: check that this is intended."}
	case a.page.proposed.Trouble:
		return concern{warning, "With the proposed file, Google could not see all of the page that was checked in detail."}
	default:
		return concern{}
	}
}

func (a *author) writePage() {
	if a.page == nil {
		return
	}
	a.add(section("One page in detail"), paragraph(code(prose.Clip(a.PageURL)).then(": "+a.page.now.Conclusion)))
	if a.page.proposed.Conclusion != a.page.now.Conclusion {
		a.add(say("With the proposed file: " + a.page.proposed.Conclusion))
	}
	blocked := a.page.files.Blocked
	if blocked == 0 {
		return
	}
	t := table{titles: []string{"Blocked file that the page needs", "Kind"}}
	for _, file := range a.page.files.Listed[:min(blocked, maxPages)] {
		t.rows = append(t.rows, []phrase{code(prose.Clip(file.URL)), plain(prose.Capital(file.Kind))})
	}
	a.add(t)
	a.add(andMore(blocked, maxPages, "file")...)
}

func (a *author) describePage() bullets {
	switch {
	case a.Page == nil:
		return nil
	case a.page == nil:
		return bullets{plain("Left out, since no file here covers it: ").thenCode(prose.Clip(a.PageURL)).then(".")}
	default:
		return bullets{plain("The HTML and headers of ").thenCode(prose.Clip(a.PageURL)).then(".")}
	}
}
