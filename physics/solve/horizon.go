package solve

import (
	"fuser2/physics"
	"fuser2/physics/internal/chain"
	"fuser2/physics/link"
	"fuser2/physics/scenario"
)

// horizon is the furthest block that a valid scenario's strafer would get to if every take-off were fresh, at the lip, and
// as fast as the cap allows. It is a generous guess that spares hopeless searches, and no proof.
func horizon(s scenario.Scenario) (furthest int) {
	const slack, mostSkipped = 12, 8 // units, and blocks
	if !s.Settings.Cap {
		return blockCount(&s)
	}
	top := topPrestrafe(&s)
	jumper, uncapped := freshOnAFloor(s, top), freshOnAFloor(s, 1.5*max(s.Speed, top)) // only a jump is cropped
	crosses := func(c *chain.Chain, technique link.Technique, from, to chain.Slab) bool {
		rise := to.Top - from.Top
		glide := c.Glide(c.Furthest(technique, rise), rise)
		return glide.Clears && glide.X+physics.BodyWidth+slack > to.Near-from.Far
	}
	start, _ := scenario.NewChain(s)
	slabs, reached := chain.SiteOf(&start).Slabs, []int{0}
	for block := 1; block < len(slabs); block++ {
		for i := len(reached) - 1; i >= 0 && block-reached[i] <= mostSkipped && furthest < block; i-- {
			from, to := slabs[reached[i]], slabs[block]
			if crosses(&jumper, link.Standup, from, to) || crosses(&uncapped, link.DoubleDuck, from, to) {
				reached, furthest = append(reached, block), block
			}
		}
	}
	return furthest
}

// freshOnAFloor is a valid scenario's strafer at some speed, with no stamina and nothing in the way.
func freshOnAFloor(s scenario.Scenario, speed float64) chain.Chain {
	s.Course, s.Headroom, s.Drop, s.Rise, s.RunUp, s.Stamina, s.Speed = "", 0, 0, 0, 0, 0, s.Settings.MaxSpeed
	c, _ := scenario.NewChain(s)
	return c.AtSpeed(speed)
}

func blockCount(s *scenario.Scenario) int {
	row, _ := link.ParseCourse(s.Course)
	return len(row)
}
