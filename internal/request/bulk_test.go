package request_test

import (
	"fmt"
	"math/rand/v2"
	"strconv"
	"strings"
	"testing"
)

// A URL is blocked only if both of its ends are where they should be.
func TestABatchIsCutBetweenItsURLs(t *testing.T) {
	random := rand.New(rand.NewPCG(16, 1))
	pieces := []string{"a", "/shoes/red", "é", "語", "🤖", "🤖🤖", "\uFFFD", "\n"}
	ends := []string{"z", "é", "語", "🤖"}
	file := all + "Disallow: /s*" + strings.Join(ends, "$\nDisallow: /s*") + "$"
	engine := allMethods().Handle
	for range 1000 {
		urls := make([]string, 1+random.IntN(6))
		want := make([]byte, len(urls))
		for i := range urls {
			urls[i] = "/s"
			for range random.IntN(9) {
				urls[i] += pieces[random.IntN(len(pieces))]
			}
			urls[i] += ends[random.IntN(len(ends))]
			if strings.Contains(urls[i], "\n") {
				want[i] = 2
			}
		}
		_, output := call(engine, "checkMany", `{"agents":["a"]}`, batch(file, urls...)...)
		if len(output) != 5*len(urls) || output[4*len(urls):] != string(want) {
			t.Fatalf("%q: got %q, want the outcomes %v", urls, output, want)
		}
	}
}

func TestThePartsOfAnExportAreTheWhole(t *testing.T) {
	const header = "\uFEFF" + `"URL","a","a line","a rule"` + "\r\n"
	file, filler := all+"Disallow: /1", strings.Repeat("x", 1000)
	for _, test := range []struct{ rows, leastParts int }{{0, 1}, {1, 1}, {13_000, 3}} {
		var typed, want strings.Builder
		want.WriteString(header)
		for i := range test.rows {
			url := fmt.Sprintf("/%d/%s/%d", i%2, filler, i)
			typed.WriteString(url + "\n")
			fmt.Fprintf(&want, "%q,%s\r\n", url, []string{"Allowed,,", `Blocked,2,"Disallow: /1"`}[i%2])
		}
		engine := allMethods().Handle
		reply, got := call(engine, "csv", `{"agents":["a"]}`, file, typed.String())
		parts, err := strconv.Atoi(reply)
		if err != nil || parts < test.leastParts {
			t.Fatalf("%d rows: got %s parts, want at least %d", test.rows, reply, test.leastParts)
		}
		for part := 1; part < parts; part++ {
			_, output := call(engine, "csv", fmt.Sprintf(`{"part":%d,"sameTable":true}`, part))
			got += output
		}
		if got != want.String() {
			t.Errorf("%d rows: the parts have %d bytes, and differ from the whole of %d", test.rows, len(got), want.Len())
		}
	}
}
