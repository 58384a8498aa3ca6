package words

import _ "embed"

// builtIn is the catalogue that a program starts with. The site builder compiles the first look with another in this file's place.
var builtIn = english + links + tools

//go:embed en.properties
var english string

//go:embed links.properties
var links string

//go:embed tools.properties
var tools string
