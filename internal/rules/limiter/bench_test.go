package limiter_test

import (
	"fmt"
	"testing"

	"fray/dice"
	"fray/internal/encounter"
	"fray/internal/engine"
	"fray/internal/rules"
)

// fourAgainstSix is the fight that speed is measured on, with each combatant so many times over.
func fourAgainstSix(times int) string {
	return fmt.Sprintf(`
party:
  - {name: Brin, count: %[1]d, hp: 22, str: 2, shield: true, weapons: [{name: sword, damage: d8}]}
  - {name: Isolde, count: %[1]d, hp: 16, str: 1, dex: 2, cha: 2, weapons: [{name: rapier, damage: d6}]}
  - {name: Osk, count: %[1]d, hp: 18, str: 1, cha: 1, weapons: [{name: mace, damage: d6}]}
  - {name: Wren, count: %[1]d, hp: 14, dex: 2, cha: -1, weapons: [{name: knife, damage: d4}], tactics: {press: 1}}
foes:
  - {name: Raider, count: %[2]d, hp: 12, str: 1, weapons: [{name: axe, damage: d6}]}`, times, 6*times)
}

// BenchmarkFight plays whole fights as the simulator does. Its ns/attack at 40 against 60 should be within twice that at 4 against 6.
func BenchmarkFight(b *testing.B) {
	for _, times := range []int{1, 10} {
		b.Run(fmt.Sprintf("%dv%d", 4*times, 6*times), func(b *testing.B) {
			e, err := encounter.Parse("fight.yaml", []byte("rules: limiter"+fourAgainstSix(times)), nil)
			if err != nil {
				b.Fatal(err)
			}
			fresh := rules.New(engine.NewSetup(e, false))
			g, attacks := fresh.Clone(), 0
			b.ReportAllocs()
			for n := uint64(0); b.Loop(); n++ {
				g.CopyFrom(fresh)
				g.Rand = dice.NewRand(1, n)
				g.Run()
				attacks += g.Attacks
			}
			b.ReportMetric(float64(b.Elapsed())/float64(attacks), "ns/attack")
		})
	}
}
