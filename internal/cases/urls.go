package cases

import (
	"math/rand/v2"
	"strings"
)

var words = strings.Fields("shoes blue news 2024 article index.html a.pdf ?page=2 / . x")

// Paths returns paths aimed at a file's rules: each line that looks like one, with its wildcards filled, cut short
// or carried on. It does not use the parser, so that it can test it.
func Paths(src string, count int, random *rand.Rand) []string {
	patterns := []string{"/"}
	for _, word := range strings.Fields(strings.ReplaceAll(src, ":", " ")) {
		if word[0] == '/' || word[0] == '*' {
			patterns = append(patterns, strings.TrimSuffix(word, "$"))
		}
	}
	paths := make([]string, count)
	for i := range paths {
		pieces := strings.Split(patterns[random.IntN(len(patterns))], "*")
		for range random.IntN(2) {
			pieces = append(pieces, strings.Split(patterns[random.IntN(len(patterns))], "*")[1:]...)
		}
		path := pieces[0]
		for _, piece := range append(pieces[1:], "") {
			if random.IntN(3) > 0 {
				path += words[random.IntN(len(words))]
			}
			path += piece
		}
		paths[i] = "/" + strings.TrimLeft(path[:len(path)-random.IntN(min(2, len(path)+1))], "/")
	}
	return paths
}
