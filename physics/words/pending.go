package words

import _ "embed"

var (
	//go:embed story.properties
	story string
	//go:embed tables.properties
	tables string
	//go:embed demo.properties
	demo string
	//go:embed page.properties
	page string

	pending = story + tables + demo + page
)
