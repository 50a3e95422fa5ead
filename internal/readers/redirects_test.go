package readers_test

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/robotslab/robotslab/internal/packed"
	"github.com/robotslab/robotslab/internal/readers"
)

// redirectsOf returns a map as "from>to from>to", after a trip through its packed form.
func redirectsOf(t *testing.T, source readers.Source) (string, readers.Report) {
	t.Helper()
	urls, report := read(t, source)
	data := slices.Concat(append(urls.Encode(), packed.EncodeRedirects(report.Map()))...)
	_, redirects, err := packed.DecodeMap(data)
	if err != nil || len(slices.DeleteFunc(slices.Clone(redirects), packed.Redirect.IsImplied)) != report.Redirects {
		t.Fatalf("got %v and %v; %+v", redirects, err, report)
	}
	var pairs []string
	for _, redirect := range redirects {
		pairs = append(pairs, redirect.From+">"+redirect.To)
	}
	return strings.Join(pairs, " "), report
}

func sheetOf(rows ...[]string) string {
	var sheet strings.Builder
	for _, row := range rows {
		sheet.WriteString("<row>")
		for _, text := range row {
			sheet.WriteString(`<c t="inlineStr"><is><t>` + text + "</t></is></c>")
		}
		sheet.WriteString("</row>")
	}
	return "<worksheet><sheetData>" + sheet.String() + "</sheetData></worksheet>"
}

var redirectMaps = []struct {
	text, want string
	unchecked  int
}{
	{"Old URL,New URL\n/a,/b\n/c,/d\n", "/a>/b /c>/d", 0},
	{"from;to;status\n/a;/b;301\n/c;/d;302\n/e;;410\n", "/a>/b /c>/d", 0},
	{"Destination|Source\n/b|/a\n/d|/c\n", "/a>/b /c>/d", 0},
	{"Old,New\n/a,/b\nShoes\n/c,/d\nTotal,\n", "/a>/b /c>/d", 0},
	{"Redirect from,Redirect to\n/a,/b\n", "/a>/b", 0},
	{"Migration plan\n\noldUrl\tnewUrl\tNotes\n/a\t/b\tmoved in May\n", "/a>/b", 0},
	{"Alte URL;Neue URL\n/a;/b\n", "/a>/b", 0},
	{"Stary,Nowy,Kod\n/a,/b,301\n/c,/d,301\n", "/a>/b /c>/d", 0},
	{"Address,Status Code,Inlinks,Redirect URL\n/a,301,4,/b\n", "/a>/b", 0},
	{"source,target,regex,code\n/a,/b,0,301\n^/c/(.*),/d/$1,1,301\n/e/*,/f,0,301\n", "/a>/b", 2},
	{"source,target\n/a_(b),/b\n/c/(.+),/d\n/e/[0-9]{4},/f\n/g/([^/]+),/h\n", "/a_(b)>/b", 3},
	{"/a,/b\n/c,/d\n", "/a>/b /c>/d", 0},
	{"/a,/b\n/c,/d,302\n/e,/f\n", "/a>/b /c>/d /e>/f", 0},
	{"/a?x=1,https://b.example/\n/c,https://b.example/d\n", "/a?x=1>https://b.example/ /c>https://b.example/d", 0},
	{"301,/a,/b\n301,/c,/d\n", "/a>/b /c>/d", 0},
	{"/a\t/b\n/c d\t/e\n", "/a>/b /c d>/e", 0},
	{"/a, /b\n/c, /d\n", "/a>/b /c>/d", 0},
	{"old,new\n/a,/b\n/c,1,/d\n/e,TBD\n/f,/g\n", "/a>/b /f>/g", 2},

	{"# Moved\n/a   /b\n/c /d 302!\n/e\t/f 301 # why\n", "/a>/b /c>/d /e>/f", 0},
	{"/a /b\n/news/* /blog/:splat\n/p/:id /q/:id 301\n/s id=:id /t/:id\n/ /de 302 Language=de\n", "/a>/b", 4},
	{"/a /b 301\n/app /index.html 200\n/gone /404.html 404\n", "/a>/b", 0},

	{"Redirect /a /b\nredirect 301 /c /d\nRedirect permanent \"/e f\" \"/g\"\n", "/a>/b /c>/d /e f>/g", 0},
	{"RedirectPermanent /a https://b.test/\n  RedirectTemp /c /d\nRedirect gone /e\n", "/a>https://b.test/ /c>/d /e>",
		0},
	{"RedirectMatch 301 ^/a/tag/(.*)$ /t/$1\nRedirectMatch ^/(.*)\\.php$ /$1\nRedirect /a /b\n", "/a/tag/> /a>/b", 2},
	{"<VirtualHost *:80>\nServerName a.test\nRedirect / https://a.test\n", "http://a.test/>https://a.test", 0},
	{"Redirect /index.php?id=5 /five\nRedirect /a%20b /c\nRedirect /a /b\n", "/a>/b", 2},
	{"<If \"%{HTTPS} != 'on'\">\nRedirect / https://a.test/\n</If>\nRedirect /a /b\n", "/a>/b", 1},
	{"<VirtualHost *:80>\nRedirect / https://a.test/\n</VirtualHost>\nRedirect /a /b\n", "/a>/b", 1},
	{"<VirtualHost *:80>\nServerName a.test\nRedirect / https://a.test/\n</VirtualHost>\n" +
		"<VirtualHost *:80>\nServerName old.test\nRedirect / https://a.test/\n</VirtualHost>\n",
		"http://a.test/>https://a.test/ http://old.test/>https://a.test/ https://old.test/>https://a.test/", 0},
	{"<VirtualHost *:80 [::]:80>\nServerName a.test\nRedirect /a /b\n</VirtualHost>\n" +
		"<VirtualHost *:443>\nServerName a.test\nServerAlias *.a.test\nRedirect /a /c\n</VirtualHost>\n",
		"http://a.test/a>/b https://www.a.test/a>/c https://a.test/a>/c", 0},
	{"RedirectMatch ^/a/(.*)/amp$ /$1\nRewriteRule . /index.php [L]\nRewriteRule ^x /y [NC,R=301]\nRedirect /a /b\n",
		"/a>/b", 2},
	{"Redirect 301 /a \\\n  /b\nRedirect /c /d\n", "/a>/b /c>/d", 0},
	{"<IfModule mod_rewrite.c>\nRewriteEngine On\nRewriteRule ^x$ /y [R]\n</IfModule>\n" +
		"RedirectMatch 301 ^/x /y\nRedirect 301 /a /b\nRedirect 301 /c\n#Redirect /d /e\n", "/a>/b", 3},

	{"URL,Canonical\n/a,/b\n/c,/d\n", "", 0},
	{"URL Canonical\n/a /b\n/c /d\n", "", 0},
	{"Page,Referrer,Status\n/a,/b,301\n/c,/d,301\n", "", 0},
	{"Source,Destination,Anchor\n/a,/b,Shoes\n", "", 0},
	{"Keyword,Previous URL,Current URL\nshoes,/a,/b\n", "", 0},
	{"Address,Status Code,Redirect URL\n/a,200,\n/b,200,\n/c,301,/a\n", "", 0},
	{"en,de\n/a,/de/a\n/b,/de/b\n", "", 0},
	{"/a,b.html\n/c,d.html\n", "", 0},
	{"/a b\n/c d\n", "", 0},
	{"https://a.example/1 https://a.example/2 https://a.example/3\n", "", 0},
}

func TestRedirectMaps(t *testing.T) {
	for _, test := range redirectMaps {
		for _, text := range []string{test.text, "\uFEFF" + strings.ReplaceAll(test.text, "\n", "\r\n")} {
			got, report := redirectsOf(t, source(text))
			if got != test.want || report.Unchecked != test.unchecked {
				t.Errorf("%q: got %q; %+v", text, got, report)
			}
		}
	}
}

func TestAWorkbookIsAMapToo(t *testing.T) {
	for _, book := range importCases(t) {
		if book.Members["xl/s.xml"] == "" {
			continue
		}
		book.Members["xl/s.xml"] = sheetOf([]string{"Old", "New"}, []string{"/a", "/b"}, []string{"/c", "/d"})
		if got, report := redirectsOf(t, source(book.data())); got != "/a>/b /c>/d" {
			t.Errorf("got %q; %+v", got, report)
		}
		return
	}
	t.Fatal("no workbook among the cases")
}

func TestTheUserSettlesWhetherATableIsAMap(t *testing.T) {
	for text, isMap := range map[string]bool{"/a,/b\n/c,/d\n": false, "Stary,Nowy\n/a,/b\n/c,/d\n": true} {
		chosen := source(text)
		chosen.Choices = []readers.Choice{{Map: &isMap}}
		if got, report := redirectsOf(t, chosen); (got != "") != isMap || report.Members[0].Map == nil {
			t.Errorf("%q: got %q; %+v", text, got, report)
		}
	}
}

func TestAMapKeepsItsClicksAndListsBothSides(t *testing.T) {
	urls, _ := read(t, source("Old URL,New URL,Clicks\n/a,/b,7\n/b,/c,2\n"))
	if urls.Text != "/a\n/b\n/c\n" || !slices.Equal(urls.Weights, []float64{7, 2, 0}) {
		t.Errorf("got %+v", urls)
	}
}

func TestEveryRowOfAMapIsCounted(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	forms := []string{"%s,%s\n", "%s\t%s\t301\n", "%s  %s 302\n", "Redirect 301 %s %s\n", "RedirectTemp %q %q\n"}
	for range 300 {
		form, rows := forms[random.IntN(len(forms))], 1+random.IntN(30)
		var text strings.Builder
		var want []string
		for i := range rows {
			from, to := fmt.Sprint("/", random.IntN(20)), fmt.Sprint("/", random.IntN(20))
			if i > 0 && random.IntN(4) == 0 {
				from += "/*"
			} else {
				want = append(want, from+">"+to)
			}
			fmt.Fprintf(&text, form, from, to)
		}
		got, report := redirectsOf(t, source(text.String()))
		if got != strings.Join(want, " ") || report.Rows != rows || report.Unchecked != rows-len(want) {
			t.Fatalf("%q: got %q; %+v", text.String(), got, report)
		}
	}
}

func FuzzRedirects(f *testing.F) {
	for _, test := range redirectMaps {
		f.Add(test.text)
	}
	f.Fuzz(func(t *testing.T, text string) {
		if got, _ := redirectsOf(t, source(text)); strings.Contains(got, "\n") {
			t.Errorf("got %q", got)
		}
	})
}

func TestHowFarEachKindOfRedirectReaches(t *testing.T) {
	for text, want := range map[string]packed.Redirect{
		"Redirect /a /b\n": {From: "/a", To: "/b", IsPrefix: true},
		"/a /b 301\n":      {From: "/a", To: "/b", KeepsQuery: true},
		"Old,New\n/a,/b\n": {From: "/a", To: "/b"},
	} {
		urls, report := read(t, source(text))
		_, got, err := packed.DecodeMap(slices.Concat(append(urls.Encode(), packed.EncodeRedirects(report.Map()))...))
		if err != nil || !slices.Equal(got, []packed.Redirect{want}) {
			t.Errorf("%q: got %+v, %v", text, got, err)
		}
	}
}

func TestAMapsOldPathIsNotTakenForItsNewURL(t *testing.T) {
	urls, _ := read(t, source("Old URL,New URL\n/a,https://new.test/a\n"))
	if urls.Text != "/a\nhttps://new.test/a\n" {
		t.Errorf("got %q", urls.Text)
	}
}
