package readers_test

import (
	"archive/zip"
	"bytes"
	"compress/gzip"
	"encoding/csv"
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"
	"testing"
	"unicode/utf8"

	"github.com/robotslab/robotslab/internal/cases"
	"github.com/robotslab/robotslab/internal/packed"
	"github.com/robotslab/robotslab/internal/readers"
	"golang.org/x/text/encoding/unicode"
)

func source(data string) readers.Source {
	return readers.Source{Name: "export", Data: strings.NewReader(data), Size: int64(len(data))}
}

func read(t *testing.T, source readers.Source) (*packed.URLs, readers.Report) {
	t.Helper()
	urls, report, err := readers.Import(source)
	if err != nil {
		t.Fatal(err)
	}
	decoded, _, err := packed.DecodeMap(slices.Concat(urls.Encode()...))
	if err != nil {
		t.Fatal(err)
	}
	checkSums(t, report)
	return decoded, report
}

func sample(tb testing.TB, name string) string { return string(cases.Read(tb, "testdata/"+name)) }

func zipOf(members ...string) string {
	var out bytes.Buffer
	w := zip.NewWriter(&out)
	for i := 0; i < len(members); i += 2 {
		member, _ := w.Create(members[i])
		_, _ = io.WriteString(member, members[i+1])
	}
	_ = w.Close()
	return out.String()
}

// firstWeights has the first URL's weight in each sample, as the file states it.
var firstWeights = map[string]string{
	"ahrefs-top-pages.csv": "1200 traffic", "screaming-frog.csv": "", "search-console-indexing.zip": "",
	"search-console-performance-es.zip": "600 clicks", "search-console-performance.xlsx": "600 clicks",
	"semrush-positions.csv": "24 traffic", "sitemap.xml": "", "sitemap.xml.gz": "", "typed-list.txt": "",
}

func firstWeight(urls *packed.URLs) string {
	if urls.Weights == nil {
		return ""
	}
	return fmt.Sprint(urls.Weights[0], " ", urls.WeightName)
}

func TestSamples(t *testing.T) {
	for name, weight := range firstWeights {
		if urls, report := read(t, source(sample(t, name))); urls.Text != sample(t, "expected-urls.txt") ||
			firstWeight(urls) != weight {
			t.Errorf("%s: got %q with %q; %+v", name, urls.Text, firstWeight(urls), report)
		}
	}
}

func TestATableReadsTheSameHoweverItIsSaved(t *testing.T) {
	want := sample(t, "expected-urls.txt")
	for _, separator := range ",;\t|" {
		var table strings.Builder
		w := csv.NewWriter(&table)
		w.Comma = separator
		_ = w.Write([]string{"Keyword", "Page", "Impressions", "Clicks"})
		for _, url := range strings.Fields(want) {
			_ = w.Write([]string{"red, blue; green", url, "9", "1.240"})
		}
		w.Flush()
		s := string(separator)
		for _, above := range []string{"", "sep=" + s + "\n", "Pages, last month\n\n", "example.com" + s + s + s + "\n",
			"Site" + s + "https://example.com/x\n", "# a\n# b\n"} {
			for _, eol := range []string{"\n", "\r\n", "\r", "\n\n", "\n" + s + s + s + "\n"} {
				text := strings.ReplaceAll(above+table.String(), "\n", eol)
				utf16, _ := unicode.UTF16(unicode.BigEndian, unicode.UseBOM).NewEncoder().String(text)
				for _, data := range []string{text, "\uFEFF" + text, utf16} {
					if urls, report := read(t, source(data)); urls.Text != want || firstWeight(urls) != "1240 clicks" {
						t.Fatalf("%q: got %q with %q; %+v", data, urls.Text, firstWeight(urls), report)
					}
				}
			}
		}
	}
}

func TestLayouts(t *testing.T) {
	const a, b = "https://example.com/a", "https://example.com/b"
	for _, test := range []struct{ name, data, urls, weight string }{
		{"a list where every URL has a comma", a + ",x\n" + b + ",y\n", a + ",x " + b + ",y", ""},
		{"a titled list", "Our pages, 2026\n" + a + ",1\n" + b + "\n", a + ",1 " + b, ""},
		{"no header", a + ",12\n" + b + ",7\n", a + " " + b, ""},
		{"a space after each comma", "Clicks, URL\n4, \"" + a + ",x\"\n5, " + b + "\n", a + ",x " + b, "4 clicks"},
		{"no scheme", "example.com/a\nexample.com\n", "example.com/a example.com", ""},
		{"Bing", "Page,Impressions,Clicks,CTR\n" + a + ",90,4,4%\n", a, "4 clicks"},
		{"Ahrefs keywords", "Previous URL,Current URL,Previous traffic,Current traffic\n" + a + "," + b + ",1,2\n" + a +
			",,3,0\n", b, "2 traffic"},
		{"Search Console in Thai", "หน้ายอดนิยม,การคลิก,การแสดงผล,CTR,ตำแหน่ง\n" + a + ",5,90,5%,1.5\n", a, "5 clicks"},
		{"a share of traffic", "URL;Traffic (%)\n" + a + ";0,25\n", a, "0.25 % of traffic"},
		{"Windows-1252 beside ASCII URLs", "URL,Titel\n" + a + ",M\xFCnchen\n", a, ""},
		{"GA4", "# ---\n# Pages\n\nNth day,Views\n0000,5\n\n# x\nPage path and screen class,Views\n,10,Grand total\n" +
			"/a,7\n(not set),3\n\nLanding page,Sessions\n/a,50\n/b,4\n", "/a /b", "7 views"},
		{"a filter is not the table", zipOf("Filters.csv", "Filter,Value\nPage,"+b+"\nDate,Any\n", "Pages.csv",
			"Page,Clicks\n"+a+",3\n"), a, "3 clicks"},
		{"an export in two parts", zipOf("1.csv", "Page,Clicks\n"+a+",3\n", "2.csv", "Page;Clicks\n"+b+";4\n"), a + " " +
			b, "3 clicks"},
		{"sitemaps in a zip", zipOf("1.xml", "<urlset><url><loc>"+a+"&b</loc></url></urlset>", "2.xml",
			"<s:urlset><s:url><s:loc>"+b+"</s:loc></s:url></s:urlset>"), a + "&b " + b, ""},
		{"shared strings and gaps", zipOf(
			"xl/workbook.xml", `<workbook><sheet name="A" r:id="1"/></workbook>`,
			"xl/_rels/workbook.xml.rels",
			`<r><Relationship Id="1" Target="s.xml"/><Relationship Type="x/sharedStrings" Target="t.xml"/></r>`,
			"xl/t.xml", `<sst><si><t>URL</t></si><si><t>Clicks</t></si><si><r><t>https://</t></r><r><t>example.com/a</t>`+
				`</r><rPh><t>x</t></rPh></si></sst>`,
			"xl/s.xml", `<w><row><c r="B1" t="s"><v>0</v></c><c r="D1" t="s"><v>1</v></c></row><row><c r="B2" t="s"><v>`+
				`2</v></c><c r="D2"><v>1.125</v></c></row></w>`), a, "1.125 clicks"},
	} {
		if urls, report := read(t, source(test.data)); strings.Join(strings.Fields(urls.Text), " ") != test.urls ||
			firstWeight(urls) != test.weight {
			t.Errorf("%s: got %q with %q; %+v", test.name, urls.Text, firstWeight(urls), report)
		}
	}
}

func gzipOf(chunk string, times int) string {
	var out bytes.Buffer
	w, _ := gzip.NewWriterLevel(&out, gzip.BestSpeed)
	for range times {
		_, _ = io.WriteString(w, chunk)
	}
	_ = w.Close()
	return out.String()
}

func TestRefusalsNameTheCause(t *testing.T) {
	archive, megabyte := sample(t, "search-console-indexing.zip"), strings.Repeat("\n", 1<<20)
	for cause, data := range map[string]string{
		"CSV UTF-8":       "URL\nhttps://example.com/caf\xE9\n",
		"byte order mark": "U\x00R\x00L\x00",
		"damaged":         archive[:len(archive)/2],
		"cut short":       "<urlset><url><loc>https://example.com/</loc></url>",
		"not a sitemap":   "<!doctype html><html></html>",
		"XML is damaged":  "<urlset><url><loc>/a</loc><t>1 < 2's</t></url><url><loc>/b</loc><t>'</t></url></urlset>",
		"no URLs":         "a,b\n1,2\n",
		"old or password": "\xD0\xCF\x11\xE0",
		"256 MB":          gzipOf(megabyte, 257),
		"limit of 256 MB": gzipOf(megabyte, 130) + gzipOf(megabyte, 130),
		"4 MB":            strings.Repeat("a", 5<<20),
	} {
		if urls, report := read(t, source(data)); urls.Count > 0 || !strings.Contains(report.Error, cause) {
			t.Errorf("%s: got %d URLs and %q", cause, urls.Count, report.Error)
		}
	}
}

func TestTheLimitOfURLs(t *testing.T) {
	var list []byte
	for i := range packed.MaxURLs {
		list = fmt.Appendf(list, "/%x\n", i)
	}
	if urls, _ := read(t, source(string(list))); urls.Count != packed.MaxURLs {
		t.Errorf("got %d URLs at the limit", urls.Count)
	}
	if _, _, err := readers.Import(source(string(list) + "/more")); !errors.Is(err, packed.ErrTooManyURLs) {
		t.Errorf("one more gives %v", err)
	}
}

func TestReport(t *testing.T) {
	_, report := read(t, source("Title\nURL,Clicks\n/a,1\n/a,2\n,3\nnone,4\n/b,c,5\n"))
	if got := fmt.Sprint(report.Members[0].Columns, report.URLs, report.Repeats,
		len(report.Skipped)); got != "[URL Clicks Column 3] 1 1 4" || !report.Skipped[3].Damaged {
		t.Errorf("got %+v", report)
	}
	if _, report := read(t, source(sample(t, "sitemap-index.xml"))); report.Error != "" ||
		len(report.Parts) != 2 {
		t.Errorf("got %+v", report)
	}
}

func TestChoice(t *testing.T) {
	chosen, one, three := source("From,To,Clicks,Links\n/a,/b,1,8\n"), 1, 3
	chosen.Choices = []readers.Choice{{URLColumn: &one, WeightColumn: &three}}
	if urls, _ := read(t, chosen); urls.Text != "/b\n" || firstWeight(urls) != "8 links" {
		t.Errorf("got %+v", urls)
	}
}

func TestSpellingsOfOnePageAddUp(t *testing.T) {
	urls, report := read(t, source("URL,Clicks\n/café/,1\n/a,2\n/caf%C3%A9/,4\n/a#top,8\n"))
	if urls.Text != "/café/\n/a\n" || !slices.Equal(urls.Weights, []float64{5, 10}) || report.Repeats != 2 {
		t.Errorf("got %+v and %+v", urls, report)
	}
}

func FuzzImport(f *testing.F) {
	for name := range firstWeights {
		f.Add(sample(f, name))
	}
	for _, c := range importCases(f) {
		f.Add(c.data())
	}
	f.Fuzz(func(t *testing.T, data string) {
		urls, _ := read(t, source(data))
		if !utf8.ValidString(urls.Text) || strings.Count(urls.Text, "\n") != urls.Count || urls.Weights != nil &&
			len(urls.Weights) != urls.Count {
			t.Errorf("got %+v", urls)
		}
	})
}

func TestALineThatListsSeveralURLsGivesThemAll(t *testing.T) {
	for _, count := range []int{3, 9000} {
		var want []string
		for i := range count {
			want = append(want, fmt.Sprintf("https://example.com/%d", i))
		}
		for _, between := range []string{",", ", ", ";", "\t", " | ", " "} {
			for _, text := range []string{
				strings.Join(want, between),
				"Pages to check\n\n" + strings.Join(want, between),
				strings.Join(want[:2], between) + "\n" + strings.Join(want[2:], between) + between + "\n",
			} {
				urls, _ := read(t, source(text))
				if got := strings.Fields(urls.Text); !slices.Equal(got, want) || urls.Count != count {
					t.Errorf("%.80q gives %d of %d URLs", text, urls.Count, count)
				}
			}
		}
	}
	for text, want := range map[string]int{
		"/a, /b, /c": 3, "https://a.com/my file\n": 1, "URL,Canonical\nhttps://a.com/a,https://a.com/b\n": 1,
	} {
		if urls, _ := read(t, source(text)); urls.Count != want {
			t.Errorf("%q gives %d URLs, want %d", text, urls.Count, want)
		}
	}
	second := 1
	chosen := source("https://a.com/old,https://a.com/new\n")
	chosen.Choices = []readers.Choice{{URLColumn: &second}}
	if urls, _ := read(t, chosen); strings.TrimSpace(urls.Text) != "https://a.com/new" {
		t.Errorf("the chosen column gives %q", urls.Text)
	}
}
