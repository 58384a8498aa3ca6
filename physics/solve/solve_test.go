package solve

import (
	"errors"
	"fmt"
	"math"
	"math/rand/v2"
	"testing"

	"fuser2/physics/scenario"
)

func scenarioOf(t testing.TB, address string) scenario.Scenario {
	t.Helper()
	link, notices, err := scenario.Parse(address)
	if err != nil || len(notices) > 0 {
		t.Fatal(address, notices, err)
	}
	return link.Scenarios()[0]
}

func valueOf(t *testing.T, s scenario.Scenario, pattern string, goal Goal) float64 {
	t.Helper()
	s.Pattern = pattern
	result, err := s.Measure()
	if err != nil {
		t.Fatal(err)
	}
	return goal.Of(result.Summary)
}

func solved(t testing.TB, s scenario.Scenario, goal Goal) Answer {
	t.Helper()
	answer, err := Solve(s, goal, nil)
	if err != nil {
		t.Fatal(err)
	}
	return answer
}

func randomLink(random *rand.Rand, hops int) string {
	pick := func(values ...string) string { return values[random.IntN(len(values))] }
	return fmt.Sprintf("hops=%d&speed=%d&duck=%d&fps=%s&air=%s&ground=%s&game=%s&cap=%s&sync=%s&tail=%s&rise=%s",
		hops, 150+random.IntN(200), random.IntN(600), pick("100", "100", "60", "144"), pick("best", "best", "cap", "none"),
		pick("none", "run", "best"), pick("cs", "cs", "cs", "hl"), pick("1", "1", "1", "0"), pick("100", "100", "80"),
		pick("0", "0", "200"), pick("0", "0", "-20", "10"))
}

func TestKnownAnswer(t *testing.T) {
	s := scenarioOf(t, "hops=4&air=best&speed=250&ground=none&duck=200")
	answer := solved(t, s, AverageSpeed)
	if answer.Best != "n2s2s2n1" {
		t.Errorf("best is %s", answer.Best)
	}
	for pattern, want := range map[string]float64{answer.Best: 323.27, answer.Normal: 313.27, answer.Standup: 310.02} {
		if got := valueOf(t, s, pattern, AverageSpeed); math.Abs(got-want) > 0.005 {
			t.Errorf("%s averages %v, want %v", pattern, got, want)
		}
	}
}

func allPatterns(hops int) []string {
	if hops == 1 {
		return []string{"n1", "s1"}
	}
	var patterns []string
	rests := allPatterns(hops - 1)
	for _, step := range []string{"n1", "n2", "n3", "s1", "s2", "s3"} {
		for _, rest := range rests {
			patterns = append(patterns, step+rest)
		}
	}
	return patterns
}

func TestShortChainsMatchBruteForce(t *testing.T) {
	random := rand.New(rand.NewPCG(5, 5))
	for i, hops := range []int{1, 2, 2, 3, 3, 3, 3, 4, 4, 4, 4, 4, 4, 4, 4, 5, 5, 5, 6, 6} {
		link, goal := randomLink(random, hops), Goal(i%2)
		s := scenarioOf(t, link)
		want, wantValue := "", math.Inf(-1)
		for _, pattern := range allPatterns(hops) {
			if value := valueOf(t, s, pattern, goal); value > wantValue+1e-9 {
				want, wantValue = pattern, value
			}
		}
		if got := solved(t, s, goal).Best; got != want {
			t.Errorf("%s, goal %d: got %s, brute force gives %s", link, goal, got, want)
		}
	}
}

func TestPruningStaysNearTheOptimum(t *testing.T) {
	random := rand.New(rand.NewPCG(7, 7))
	worst := 0.0
	for i := range 10 {
		link, goal := randomLink(random, ExactHops+1), Goal(i%2)
		s := scenarioOf(t, link)
		start, _ := scenario.NewChain(s)
		full := search{
			hops: s.Hops, goal: goal, techniques: []scenario.Technique{scenario.Normal, scenario.Standup},
			holdsBack: s.Air == scenario.AirCap, progress: func(float64) bool { return true },
		}
		optimum, err := full.run(start)
		if err != nil {
			t.Fatal(err)
		}
		miss := optimum.value - valueOf(t, s, solved(t, s, goal).Best, goal)
		worst = max(worst, miss)
		if miss > 0.1 || miss < -1e-9 {
			t.Errorf("%s, goal %d: %v under the optimum", link, goal, miss)
		}
	}
	t.Logf("worst miss: %.4f", worst)
}

func TestWorkGrowsNoFasterThanHops(t *testing.T) {
	for _, hops := range []int{10, 30, 100} {
		grown := 0
		_, err := Solve(scenarioOf(t, fmt.Sprint("air=best&hops=", hops)), AverageSpeed, func(float64) bool { grown++; return true })
		if limit := 3 * 2 * keptPerHorizon * hops; err != nil || grown == 0 || grown > limit {
			t.Errorf("%d hops grew %d chains, want at most %d (error %v)", hops, grown, limit, err)
		}
	}
}

func TestTiesGoToNormalHopsAndLowFog(t *testing.T) {
	for hops, want := range map[int]string{3: "n1n1n1", 8: "n1n1n1n1n1n1n1n1"} {
		if got := solved(t, scenarioOf(t, fmt.Sprint("hops=", hops)), AverageSpeed).Best; got != want {
			t.Errorf("got %s, want %s", got, want)
		}
	}
}

func TestAPatternThatFallsShortLoses(t *testing.T) {
	s := scenarioOf(t, "hops=3&rise=40&duck=100&air=best")
	s.Pattern = solved(t, s, AverageSpeed).Best
	if result, _ := s.Measure(); len(result.Hops) != 3 || result.Hops[2].FellShort {
		t.Errorf("%s does not get up the blocks", s.Pattern)
	}
}

func TestLateCostIsTheLossFromOneMoreGroundFrame(t *testing.T) {
	s := scenarioOf(t, "hops=4&air=best&speed=250&ground=none&duck=200")
	answer := solved(t, s, AverageSpeed)
	for i, late := range []string{"n2s2s2n1", "n3s2s2n1", "n2s3s2n1", "n2s2s3n1"} {
		want := valueOf(t, s, answer.Best, AverageSpeed) - valueOf(t, s, late, AverageSpeed)
		if answer.LateCost[i] != want {
			t.Errorf("hop %d: cost %v, want %v", i+1, answer.LateCost[i], want)
		}
	}
}

func TestProgressRisesAndCanCancel(t *testing.T) {
	latest := 0.0
	_, err := Solve(scenarioOf(t, "hops=30&air=best"), AverageSpeed, func(done float64) bool {
		if done < latest {
			t.Errorf("progress fell from %v to %v", latest, done)
		}
		latest = done
		return done < 0.7
	})
	if !errors.Is(err, ErrCancelled) || latest > 0.71 {
		t.Errorf("stopped at %v with %v", latest, err)
	}
}

func BenchmarkSolve(b *testing.B) {
	for _, hops := range []int{6, 15, 30, 60} {
		s := scenarioOf(b, fmt.Sprint("air=best&hops=", hops))
		b.Run(fmt.Sprint(hops, "hops"), func(b *testing.B) {
			for b.Loop() {
				solved(b, s, AverageSpeed)
			}
		})
	}
}
