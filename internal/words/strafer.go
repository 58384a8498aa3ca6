package words

import "fuser2/internal/strategy"

// Strafer says who strafes in a style, as in "with no air strafing".
func Strafer(style *strategy.Style) string {
	switch {
	case style.Air == strategy.NoKeys || style.Sync == 0:
		return "no air strafing"
	case style.Air == strategy.ByHand:
		return Hand(style.Hand)
	case style.Sync < 100:
		return "a machine's perfect strafing in " + Shortest(style.Sync) + "% of air frames"
	default:
		return "a machine's perfect strafing"
	}
}

// Hand names a human strafer by its level of skill, if it has one, and says that it is an estimate.
func Hand(hand strategy.Hand) string {
	who := "human strafing"
	for _, skill := range strategy.Skills {
		if skill.Hand == hand {
			who = skill.Name + " " + who
		}
	}
	return who + " (an estimate: " + Count(hand.Strafes, "strafe") + ", " + Shortest(hand.Turn) + " °/s, " + Shortest(hand.Switch) + " ms between keys)"
}
