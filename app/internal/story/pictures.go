package story

import (
	"slices"

	"fuser2/app/internal/sketch"
	"fuser2/physics"
	"fuser2/physics/link"
	"fuser2/physics/run"
	"fuser2/physics/scenario"
	"fuser2/physics/words"
)

// Picture marks the figures of Answer.
func Picture(runs []run.Run) sketch.Figure {
	f := sketch.Figure{Plot: lastArcs(runs)}
	average, lowest := sketch.Bars{Title: words.Say("figure.average")}, sketch.Bars{Title: words.Say("figure.lowest")}
	missed, fell := sketch.Bars{Title: words.Say("figure.missed")}, sketch.Bars{Title: words.Say("figure.fall")}
	survivor := 0
	for i := range runs {
		switch hop, fatal := runs[i].Failure(); {
		case hop == nil:
			average.Rows = append(average.Rows, bar(i, run.Letter(i), runs[i].Summary.AverageSpeed, 2))
			lowest.Rows, survivor = append(lowest.Rows, bar(i, run.Letter(i), runs[i].LowestSpeed(), 2)), i
		case fatal:
			fell.Rows = append(fell.Rows, bar(i, run.Letter(i), hop.FallSpeed, 0))
		case hop.ShortBy > 0:
			missed.Rows = append(missed.Rows, bar(i, run.Letter(i), run.ShownShortfall(hop.ShortBy), 2))
		}
	}
	f.Groups = []sketch.Bars{missed, fell, average, lowest}
	if len(runs) == 1 || len(average.Rows) == 1 {
		own := pictureOfOne(&f.Plot, &runs[survivor], survivor)
		own.Title = words.Say("figure.speed-of", "several", len(runs) > 1, "letter", run.Letter(survivor))
		f.Groups = append(f.Groups[:2], own)
	} else if differInDips(runs) {
		f.Plot, f.Groups = lowestSpeeds(runs), []sketch.Bars{average}
	}
	f.Groups = slices.DeleteFunc(f.Groups, func(g sketch.Bars) bool { return g.Rows == nil })
	if len(f.Groups) == 0 {
		f.Groups = nil
	}
	return f
}

func lowestSpeeds(runs []run.Run) sketch.Plot {
	plot := speeds(runs, func(i int, speed curve) (sketch.Point, string) {
		return speed.lowest(), lettersFigure(i, len(runs), runs[i].LowestSpeed())
	}).Plot
	plot.Title = words.Say("figure.lowest")
	return plot
}

// pictureOfOne has the figures of answerOne. It adds those that are no speeds to the plot.
func pictureOfOne(plot *sketch.Plot, r *run.Run, series int) sketch.Bars {
	hop := toldHop(r)
	failed, speeds := Failed(*r), sketch.Bars{}
	if !failed {
		speeds.Rows = []sketch.Bar{
			bar(series, words.Say("figure.bar.average"), r.Summary.AverageSpeed, 2),
			bar(series, words.Say("figure.bar.lowest"), r.LowestSpeed(), 2),
		}
	}
	switch {
	case hop.Jumped():
		speeds.Rows = append(speeds.Rows, bar(series, words.Say("figure.bar.launch"), hop.VZ, 2))
		if tires(r, hop) {
			plot.Span = sketch.Span{Text: words.Say("figure.stamina-left", "ms", hop.Stamina)}
		}
	case hop.AirFrames > 0:
		plot.Span = sketch.Span{To: float64(hop.AirMs), Text: words.Say("figure.ms", "ms", hop.AirMs)}
	}
	if first := &r.Hops[0]; !failed && isLower(hop, first) {
		arc := arcOf(r, first)
		plot.Lines = append(plot.Lines, arc.line(sketch.NoSeries))
		plot.Marks = append(plot.Marks, sketch.Mark{Series: sketch.NoSeries, Point: arc.highest(), Text: words.Fixed(first.Height, 2)})
	}
	return speeds
}

// twoArcs is for a standup in A and a normal hop in B.
func twoArcs(s []scenario.Study) sketch.Figure {
	plot := lastArcs(scenario.RunsOf(s))
	standup, normal := s[0].LastHop().AirMs, s[1].LastHop().AirMs
	plot.Span = sketch.Span{From: float64(normal), To: float64(standup), Text: words.Say("figure.longer", "ms", standup-normal)}
	plot.Marks[0].Text = words.Say("figure.labelled", "label", link.Standup.String(), "value", lastHeight(&s[0]))
	plot.Marks[len(plot.Marks)-1].Text = words.Say("figure.labelled", "label", link.Normal.String(), "value", lastHeight(&s[1]))
	return sketch.Figure{Plot: plot}
}

func finalSpeeds(s []scenario.Study) sketch.Figure {
	return speeds(scenario.RunsOf(s), func(i int, speed curve) (sketch.Point, string) {
		return speed.at(speed.last), words.Say("figure.with-duck", "speed", s[i].Summary.FinalSpeed, "duck", s[i].Scenario.Duck)
	})
}

func dips(s []scenario.Study) sketch.Figure {
	return speeds(scenario.RunsOf(s), func(i int, speed curve) (sketch.Point, string) {
		return speed.lowest(), words.Say("figure.dip", "speed", s[i].LowestSpeed(), "fps", s[i].Scenario.FPS,
			"rate", s[i].Settings.RestoreRate)
	})
}

func averages(s []scenario.Study) sketch.Figure {
	return ofBars(bars(words.Say("figure.average"), s, 2, averageSpeed))
}

func mixtureAverages(s []scenario.Study) sketch.Figure {
	labels := []string{words.Say("figure.bar.mixed"), words.Say("figure.bar.normal"), words.Say("figure.bar.standups")}
	return ofBars(named(averages(s).Groups[0], labels...))
}

func cappedAverages(s []scenario.Study) sketch.Figure {
	f := averages(s)
	for i := range s {
		f.Groups[0].Rows[i].Label = words.Say("figure.bar.server", "cap", s[i].Settings.Cap, "stamina", s[i].Settings.Penalty)
	}
	return f
}

func groundLosses(s []scenario.Study) sketch.Figure {
	return ofBars(bars(words.Say("figure.lost", "speed", s[0].Hops[0].LandSpeed), s, 2, groundLoss))
}

// secondTakeOffs shows the speed that a landing leaves: cropped in A, and slowed by the ground in B.
func secondTakeOffs(s []scenario.Study) sketch.Figure {
	perfect := &s[0].Hops[1]
	return ofBars(sketch.Bars{Title: words.Say("figure.speed"), Rows: []sketch.Bar{
		bar(sketch.NoSeries, words.Say("figure.bar.landing"), perfect.Prestrafe, 2),
		bar(0, words.Say("figure.bar.cropped"), perfect.Prestrafe+perfect.Budget.Cap, 2),
		bar(1, words.Say("figure.bar.slowed"), s[1].Hops[1].Prestrafe, 2),
	}})
}

// heightsOverTime draws whole runs, and marks the top of each one's last hop.
func heightsOverTime(s []scenario.Study) sketch.Plot {
	plot := sketch.Plot{Title: words.Say("figure.height-over-time")}
	for i := range s {
		r := &s[i].Run
		feet, arc := wholeRun(r, (*physics.State).Feet), arcOf(r, r.LastHop())
		plot.Lines = append(plot.Lines, feet.line(i))
		feet.first, feet.last = arc.first, arc.last
		plot.Marks = append(plot.Marks, sketch.Mark{Series: i, Point: feet.highest()})
	}
	return plot
}

func recovery(s []scenario.Study) sketch.Figure {
	plot, ms := heightsOverTime(s), recoveryMs(&s[0])
	for i := range s {
		plot.Marks[i].Text = words.Say("figure.waited", "waited", s[i].Scenario.Interval > 0, "value", lastHeight(&s[i]))
	}
	plot.Span = sketch.Span{To: float64(ms), Text: words.Say("figure.ms", "ms", ms)}
	return sketch.Figure{Plot: plot}
}

func blocksReached(s []scenario.Study) sketch.Figure {
	plot, ms := heightsOverTime(s), s[0].Summary.GameMs
	plot.Marks, plot.Span = nil, sketch.Span{To: float64(ms), Text: words.Say("figure.ms", "ms", ms)}
	for _, hop := range s[0].Hops {
		landing := wholeRun(&s[0].Run, (*physics.State).Feet).at(s[0].FrameAt(float64(hop.TakeoffMs + hop.AirMs)))
		plot.Marks = append(plot.Marks, sketch.Mark{Point: landing})
	}
	plot.Marks[len(plot.Marks)-1].Text = words.Say("figure.block", "block", s[0].LastHop().Block)
	return sketch.Figure{Plot: plot}
}

func countJumpGain(s []scenario.Study) sketch.Figure {
	labels := []string{run.CountJump.Name(), run.LongJump.Name()}
	prestrafes := bars(words.Say("figure.prestrafe"), s, 2, func(study *scenario.Study) float64 { return study.LastHop().Prestrafe })
	distances := bars(words.Say("figure.distance"), s, 2, func(study *scenario.Study) float64 { return lastJump(study).Distance })
	return ofBars(named(prestrafes, labels...), named(distances, labels...))
}

func engines(s []scenario.Study) sketch.Figure {
	frames := bars(words.Say("figure.frames"), s, 0, func(study *scenario.Study) float64 { return float64(study.Summary.Frames) })
	pace := bars(words.Say("figure.pace"), s, 1, func(study *scenario.Study) float64 { return 100 * study.Scenario.GameSpeed() })
	old := words.Say("figure.bar.old-engine", "ms", s[1].Frames[0].Command.Msec)
	return ofBars(named(pace, words.Say("figure.bar.new-engine"), old), named(frames, words.Say("figure.bar.new-engine"), old))
}

func stairs(s []scenario.Study) sketch.Figure {
	labels := []string{words.Say("figure.bar.steps", "rise", s[0].Scenario.Rise), words.Say("figure.bar.flat")}
	return ofBars(
		named(bars(words.Say("figure.stamina"), s, 0, lastStamina), labels...),
		named(bars(words.Say("figure.last-hop"), s, 2, lastHeight), labels...))
}

func ceilings(s []scenario.Study) sketch.Figure {
	both := func(title string, measure func(*scenario.Study) float64) sketch.Bars {
		return named(bars(title, s, 0, measure), words.Say("figure.bar.ceiling", "units", s[0].Scenario.Headroom),
			words.Say("figure.bar.open"))
	}
	return ofBars(
		both(words.Say("figure.air"), func(study *scenario.Study) float64 { return float64(study.Hops[0].AirMs) }),
		both(words.Say("figure.stamina"), func(study *scenario.Study) float64 { return study.Hops[1].Stamina }),
		both(words.Say("figure.percent-lost"), percentLost))
}

// DistancesOf sets the last jump of each study against the tiers of the first one's kind.
func DistancesOf(s []scenario.Study) (d sketch.Distances) {
	for i, least := range lastJump(&s[0]).Kind.Tiers(s[0].Settings.MaxSpeed) {
		d.Tiers = append(d.Tiers, sketch.Tier{Name: run.TierNames[i], Text: words.Shortest(least), Least: least})
	}
	for i := range s {
		label := words.Say("figure.bar.machine")
		if s[i].Scenario.Air == scenario.AirHuman {
			label = words.Say("figure.bar.strafes", "count", len(lastJump(&s[i]).Strafes))
		}
		for _, level := range link.Skills {
			if s[i].Scenario.WithHand(level.Hand) == s[i].Scenario {
				label = words.Say("skill." + level.Name)
			}
		}
		d.Rows = append(d.Rows, bar(i, label, wholeUnits(&s[i]), 0))
	}
	return d
}

func distances(s []scenario.Study) sketch.Figure { return sketch.Figure{Distances: DistancesOf(s)} }
