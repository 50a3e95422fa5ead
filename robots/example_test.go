package robots_test

import (
	"fmt"

	"github.com/robotslab/robotslab/robots"
)

const shop = `User-agent: *
Disallow: /shop
Allow: /shop/sale
`

func Example() {
	policy := robots.Parse(shop).Policy(robots.NewAgent("ExampleBot", robots.RFC9309))
	for _, text := range []string{"https://example.com/shop/red", "/shop/sale/hat", "example.com/about"} {
		url, err := robots.ParseURL(text)
		if err != nil {
			panic(err)
		}
		verdict := policy.Check(url)
		fmt.Println(url.Path, verdict.Allowed, verdict.Line())
	}
	// Output:
	// /shop/red false 2
	// /shop/sale/hat true 3
	// /about true 0
}

func ExamplePolicy_Explain() {
	policy := robots.Parse(shop).Policy(robots.NewAgent("Googlebot", robots.Google))
	url, _ := robots.ParseURL("/shop/sale/hat")
	fmt.Println(policy.GroupReason("Googlebot"))
	fmt.Println(policy.Explain(url).Reason)
	// Output:
	// Googlebot has no group of its own, so it follows * (line 1).
	// Line 3 (10 characters) beats line 2 (5 characters): the longest matching rule wins.
}

func ExamplePolicy_Served() {
	policy := robots.Parse(shop).Policy(robots.NewAgent("Googlebot", robots.Google))
	fmt.Println(policy.Served(404).CheckPath("/shop").Allowed, policy.Served(503).CheckPath("/about").Allowed)
	// Output: true false
}

func ExampleApply() {
	file := robots.Parse(shop)
	value := file.Line(2).Value
	fmt.Print(robots.Apply(file.Source, []robots.Edit{{From: value.End(), To: value.End(), Insert: "/"}}))
	// Output:
	// User-agent: *
	// Disallow: /shop/
	// Allow: /shop/sale
}
