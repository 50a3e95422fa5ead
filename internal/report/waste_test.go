package report_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/robotslab/robotslab/internal/audit"
	"github.com/robotslab/robotslab/internal/imported"
	"github.com/robotslab/robotslab/internal/packed"
)

func TestOnlyOpenParametersWithoutClicksAreCalledWaste(t *testing.T) {
	const current = all + "Disallow: /*?cart=\n"
	input := inputOf(current, current+"Disallow: /a?sort\n", []string{"/a?page=2"}, []float64{5})
	var sum packed.LogSum
	for url, hits := range map[string]int{"/a?page=2": 90, "/a?cart=1": 80, "/a?sort<b>=1": 700, "/b?sort<b>=2": 11} {
		must(0, sum.Add(sum.Crawler("Googlebot"), url, 200, packed.Hits{Count: hits}))
	}
	for i := range 150 {
		must(0, sum.Add(sum.Crawler("Googlebot"), fmt.Sprintf("/a?cart=1&p%d=1", i), 200, packed.Hits{Count: 712 + i}))
	}
	files := imported.Files{Lists: []imported.List{{URLs: input.URLs.URLs}}, Logs: []*packed.Log{sum.Log()}}
	input.Log, input.Crawled = must(audit.NewLog(files.Logs...)), must(files.Pages(input.Current.PathsOn()))
	for form, got := range forms(input) {
		_, rows, _ := strings.Cut(got.text, "Blocked as proposed")
		rows, _, _ = strings.Cut(rows, "What this report rests on")
		if cells := strings.Join(strings.Fields(rows), ""); cells != "?sort<b>="+"2"+"711"+"0"+"700" {
			t.Errorf("the %s has the rows %q", form, rows)
		}
	}
}
