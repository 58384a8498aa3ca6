package words

import _ "embed"

// builtIn is the catalogue that a program starts with. The site builder compiles the first look with another in this file's place.
var builtIn = english + race + remote

//go:embed en.properties
var english string

//go:embed race.properties
var race string

//go:embed remote.properties
var remote string
