// Package story puts runs into sentences: the answer above the charts, the
// surprises, the presets and the lessons. Every figure comes from a run.
package story
