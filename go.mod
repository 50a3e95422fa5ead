module github.com/robotslab/robotslab

go 1.26.0

require (
	github.com/agnivade/levenshtein v1.2.2 // indirect
	github.com/hack-pad/safejs v0.1.1 // indirect
	github.com/klauspost/compress v1.20.5 // indirect
	github.com/temoto/robotstxt v1.1.2 // indirect
	golang.org/x/net v0.64.0 // indirect
	golang.org/x/text v0.44.0 // indirect
)
