package race

// Cause is why a run lost time in a section, as JSON spells it.
type Cause string

// The causes.
const (
	NoCause   Cause = "" // the frames show none
	Fall      Cause = "fall"
	Wait      Cause = "wait"
	Ground    Cause = "ground"
	Crop      Cause = "crop"
	Wall      Cause = "wall"
	Strafing  Cause = "strafing"
	LongerWay Cause = "longer_way"
)

var causeOfSource = [sources]Cause{fromGround: Ground, fromCrop: Crop, fromWall: Wall, fromStrafing: Strafing}

// judge names the causes of sections, in their order. Speed that is lost in one still costs time in the next, so it keeps account.
type judge struct {
	deficit bySource // units/s by which the second run is slower
}

func (j *judge) cause(both [2]tally) Cause {
	const leastMs = 15 // less is within the error of lining up
	loser, winner, sign := &both[1], &both[0], 1.0
	if loser.ms < winner.ms {
		loser, winner, sign = winner, loser, -1
	}
	felt := differences(&both, both[0].felt, both[1].felt)
	for source := range felt {
		felt[source] = sign * (felt[source] + j.deficit[source])
	}
	event := eventOf(loser, winner)
	j.carry(&both, event == Fall || event == Wait)
	switch {
	case loser.ms-winner.ms < leastMs:
		return NoCause
	case event != NoCause:
		return event
	default:
		return slowedBy(felt, loser, winner)
	}
}

// eventOf looks for the causes that are more than a loss of speed.
func eventOf(loser, winner *tally) Cause {
	const leastEventMs, leastDetour, hardHit = 80, 8, 50 // ms, units and units/s
	lost, waited, detour := loser.ms-winner.ms, loser.stillMs-winner.stillMs, loser.way-winner.way
	fell := loser.falls > winner.falls || loser.plunges && loser.lowest < winner.lowest-leastDrop
	switch {
	case fell && lost >= leastEventMs:
		return Fall
	case waited >= leastEventMs && waited >= lost/4: // stopping and starting cost more
		return Wait
	case detour < reach && winner.gained[fromWall]-loser.gained[fromWall] >= hardHit && winner.roughMs == 0:
		return Wall // the way round it is part of its cost
	case detour >= leastDetour && detour/loser.way*(loser.ms-loser.stillMs) >= lost/2:
		return LongerWay
	default:
		return NoCause
	}
}

// slowedBy names the source that took most of the loser's speed, if that accounts for a good part of the loss.
func slowedBy(felt bySource, loser, winner *tally) Cause {
	most := fromUnknown
	for source := range felt {
		if felt[source] > felt[most] {
			most = source
		}
	}
	slower := 1000 * (winner.way/max(winner.ms, 1) - loser.way/loser.ms) // units/s
	if slower <= 0 || felt[most] < slower/3 {
		return NoCause
	}
	return causeOfSource[most]
}

// differences is what the first run gained more than the second. A source keeps its name only where the frames bear it out.
func differences(both *[2]tally, first, second bySource) (more bySource) {
	const mostRough = 0.1 // of the time
	rough := both[0].roughMs > mostRough*both[0].ms || both[1].roughMs > mostRough*both[1].ms
	for source := range more {
		difference, slower, faster := first[source]-second[source], &both[1], &both[0]
		if difference < 0 {
			slower, faster = faster, slower
		}
		switch longer := slower.groundMs - faster.groundMs; {
		case rough, source == fromGround && (longer <= 0 || faster.groundMs == faster.ms):
			more[fromUnknown] += difference
		case source == fromStrafing && slower.ms-slower.groundMs < (faster.ms-faster.groundMs)*3/4: // no air to strafe in
			more[fromGround] += difference
		default:
			more[source] += difference
		}
	}
	return more
}

// carry shares the deficit at a section's end among the sources that made it. After a stop, none of them did.
func (j *judge) carry(both *[2]tally, stopped bool) {
	left, total := both[0].endSpeed-both[1].endSpeed, 0.0
	for source, more := range differences(both, both[0].gained, both[1].gained) {
		j.deficit[source] += more
		if j.deficit[source]*left <= 0 {
			j.deficit[source] = 0
		}
		total += j.deficit[source]
	}
	if stopped || total == 0 {
		j.deficit = bySource{fromUnknown: left}
		return
	}
	for source := range j.deficit {
		j.deficit[source] *= left / total
	}
}
