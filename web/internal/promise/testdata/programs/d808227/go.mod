module example.org/old

go 1.26.0

require fuser2 v0.0.0

replace fuser2 => ../fuser2
