package angle

import (
	"math"
	"math/rand/v2"
	"testing"
)

func TestEveryStepHasItsSineAndCosineAndIsItsOwnNearest(t *testing.T) {
	for step := range steps {
		degrees := float32(step) * degreesPerStep
		sin, cos := Sincos(degrees)
		wantSin, wantCos := math.Sincos(float64(step) * radiansPerStep)
		if math.Abs(sin-wantSin) > 1e-14 || math.Abs(cos-wantCos) > 1e-14 {
			t.Fatalf("Sincos(%v) = %v, %v, want %v, %v", degrees, sin, cos, wantSin, wantCos)
		}
		if got, itsSin, itsCos := Nearest(cos, sin); got != degrees || itsSin != sin || itsCos != cos {
			t.Fatalf("Nearest of %v° = %v", degrees, got)
		}
	}
}

func TestAnglesBetweenStepsAreTakenAsTheyAre(t *testing.T) {
	for _, degrees := range []float32{30, -30, -90, 0.001, 725} {
		sin, _ := Sincos(degrees)
		if want := math.Sin(float64(degrees) * math.Pi / 180); math.Abs(sin-want) > 1e-14 {
			t.Errorf("sine of %v° = %v, want %v", degrees, sin, want)
		}
	}
}

func TestNearestAgreesWithTrigonometry(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for range 200_000 {
		x, y := random.NormFloat64(), random.NormFloat64()
		want := float32(int(math.Round(math.Atan2(y, x)/radiansPerStep))&(steps-1)) * degreesPerStep
		if got, _, _ := Nearest(x, y); got != want {
			t.Fatalf("Nearest(%v, %v) = %v, want %v", x, y, got, want)
		}
	}
}
