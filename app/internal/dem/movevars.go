package dem

import "math"

// movevars are the server's variables, as a packet has them.
type movevars struct {
	gravity, stopSpeed, maxSpeed, accelerate, airAccelerate, friction, edgeFriction, stepSize, maxVelocity float32
}

// noteServer finds the variables that hold for most of the demo.
func (c *collector) noteServer(body rawBytes) {
	const mostKinds = 1000
	at := func(offset int) float32 { return min(float32(math.Abs(float64(body.float(offset)))), furthest) }
	now := movevars{at(288), at(292), at(296), at(304), at(308), at(316), at(320), at(336), at(340)}
	if now.maxVelocity == 0 || len(c.packetsWith) > mostKinds { // a spectator proxy's are all 0
		return
	}
	c.packetsWith[now]++
	if now != c.usual && c.packetsWith[now] > c.packetsWith[c.usual] {
		c.usual = now
	}
}
