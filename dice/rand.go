package dice

import (
	"fmt"
	"math/bits"
	"strconv"
)

// Rand is a fast generator of the wyrand family, fit for games and not for
// secrets. It holds no pointers, so a copy goes on to roll the same dice as the
// original. It is not safe for concurrent use: give each goroutine a stream.
//
// A seed fixes the dice within one version of this package only.
type Rand struct{ state uint64 }

const (
	wyStep = 0xa0761d6478bd642f
	wyMask = 0xe7037ed1a0b428db
)

// NewRand returns the generator for one stream of a seed. Neighbouring seeds
// and streams start far apart, so a simulation can number its fights 0, 1, 2…
func NewRand(seed, stream uint64) Rand {
	return Rand{scramble(scramble(seed) + stream)}
}

// scramble is one round of SplitMix64: a bijection in which every input bit
// affects every output bit.
func scramble(x uint64) uint64 {
	x += 0x9e3779b97f4a7c15
	x = (x ^ x>>30) * 0xbf58476d1ce4e5b9
	x = (x ^ x>>27) * 0x94d049bb133111eb
	return x ^ x>>31
}

// Uint64 returns 64 random bits.
func (r *Rand) Uint64() uint64 {
	r.state += wyStep
	hi, lo := bits.Mul64(r.state, r.state^wyMask)
	return hi ^ lo
}

// Die rolls one die and returns a face from 1 to sides, which must be at least
// 1. Scaling 64 bits to the die biases a face's chance by less than sides/2⁶⁴
// of itself.
func (r *Rand) Die(sides int) int {
	face, _ := bits.Mul64(r.Uint64(), uint64(sides))
	return int(face) + 1
}

// MarshalText writes the generator's position as 16 hexadecimal digits.
func (r Rand) MarshalText() ([]byte, error) {
	return fmt.Appendf(nil, "%016x", r.state), nil
}

// UnmarshalText restores a position written by [Rand.MarshalText].
func (r *Rand) UnmarshalText(text []byte) error {
	state, err := strconv.ParseUint(string(text), 16, 64)
	if err != nil || len(text) != 16 {
		return fmt.Errorf("%.40q is not a dice generator's position: expected 16 hexadecimal digits", text)
	}
	r.state = state
	return nil
}
