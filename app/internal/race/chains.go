package race

import "math/bits"

// chains holds the best chain of pairs that ends before each mark of the second list, as a Fenwick tree.
type chains struct {
	ends  []int32 // of links
	links []link  // the first is the empty chain
}

type link struct {
	score          float64
	i, j, previous int32
}

func (c *chains) before(j int) (best int32) {
	for ; j > 0; j &= j - 1 {
		if c.links[c.ends[j]].score >= c.links[best].score {
			best = c.ends[j]
		}
	}
	return best
}

// offer adds a pair to the best chain that it can follow.
func (c *chains) offer(i, j int, worth float64) {
	previous := c.before(j)
	score := c.links[previous].score + worth
	if score <= c.links[c.before(j+1)].score {
		return
	}
	c.links = append(c.links, link{score, int32(i), int32(j), previous})
	for at := j + 1; at < len(c.ends) && c.links[c.ends[at]].score < score; at += 1 << bits.TrailingZeros(uint(at)) {
		c.ends[at] = int32(len(c.links) - 1)
	}
}
