package intake

import (
	"slices"

	"github.com/robotslab/robotslab/internal/coded"
	"github.com/robotslab/robotslab/internal/packed"
	"github.com/robotslab/robotslab/internal/prose"
	"github.com/robotslab/robotslab/internal/readers"
	"github.com/robotslab/robotslab/internal/rpc"
)

func importFirst(call *rpc.Call, params *filesParams) (*packed.URLs, readers.Report, error) {
	if err := params.check(call); err != nil {
		return nil, readers.Report{}, err
	}
	file, input := params.Files[0], call.Inputs[0]
	return readers.Import(readers.Source{Name: file.Name, Data: input, Size: input.Size(), Choices: file.Choices})
}

// readURLs outputs the packed list of one file, and its redirects.
func readURLs(call *rpc.Call, params *filesParams) (readers.Report, error) {
	urls, report, err := importFirst(call, params)
	if err == nil {
		call.Output = append(urls.Encode(), packed.EncodeRedirects(report.Map()))
	}
	return report, err
}

// listing is what a script is told about a file, beside its URLs and their weights.
type listing struct {
	Weights    int       `json:"weights"` // how many the output has: one for each URL, or none
	WeightName string    `json:"weightName"`
	Skipped    []skipped `json:"skipped"`
	Notes      []string  `json:"notes"`

	Redirects []packed.Redirect `json:"redirects"`
}

// skipped is the rows that were left out for one reason, or one member of an archive.
type skipped struct {
	Reason string `json:"reason"`
	Count  int    `json:"count"`
}

// listURLs outputs the weights of one file as float64s, and then each URL followed by "\n".
func listURLs(call *rpc.Call, params *filesParams) (listing, error) {
	urls, report, err := importFirst(call, params)
	if err != nil {
		return listing{}, err
	}
	call.Output = [][]byte{urls.WeightBytes(), urls.Bytes()}
	return listingOf(urls, &report)
}

// Import is the listUrls method for the command line. Its notes also say what was skipped.
func Import(source readers.Source) (urls *packed.URLs, notes []string, err error) {
	urls, report, err := readers.Import(source)
	if err != nil {
		return nil, nil, err
	}
	told, err := listingOf(urls, &report)
	for _, skip := range told.Skipped {
		notes = append(notes, prose.Number(skip.Count)+" skipped: "+skip.Reason+".")
	}
	return urls, append(notes, told.Notes...), err
}

// listingOf fails for a file that gave no URLs.
func listingOf(urls *packed.URLs, report *readers.Report) (listing, error) {
	switch {
	case report.Error != "":
		return listing{}, unreadable(report.ErrorCode, report.Name, report.Error)
	case urls.Count == 0:
		return listing{}, coded.NoURLs.Errorf("%s is a sitemap index, which lists no pages. Import its parts: %s",
			prose.Quote(report.Name), prose.Some(report.Parts))
	}
	result := listing{Weights: len(urls.Weights), WeightName: urls.WeightName, Skipped: []skipped{}, Notes: []string{}}
	result.Redirects = slices.DeleteFunc(append([]packed.Redirect{}, report.Map()...), packed.Redirect.IsImplied)
	for _, skip := range report.Skipped {
		result.Skipped = append(result.Skipped, skipped{skip.Reason, skip.Rows})
	}
	for i := range report.Members {
		result.addMember(&report.Members[i], len(report.Members) > 1)
	}
	return result, nil
}

func (l *listing) addMember(member *readers.Member, needsName bool) {
	name := ""
	if needsName {
		name = prose.Quote(member.Name) + ": "
	}
	if member.Skipped != "" {
		l.Skipped = append(l.Skipped, skipped{name + member.Skipped, 1})
		return
	}
	for _, doubt := range []*readers.Doubt{member.Split, member.Decimals, member.Map} {
		if doubt != nil {
			l.Notes = append(l.Notes, name+doubt.String())
		}
	}
	for _, note := range member.Notes {
		l.Notes = append(l.Notes, name+note)
	}
}
