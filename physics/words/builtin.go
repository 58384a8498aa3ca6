package words

import _ "embed"

//go:embed en.properties
var english string

//go:embed maps.properties
var aboutMaps string

// builtIn is the catalogue that a program starts with. The site builder compiles the first look with another in this file's place.
var builtIn = english + aboutMaps
