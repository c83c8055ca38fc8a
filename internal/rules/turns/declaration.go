package turns

import (
	"fray/docs"
	"fray/internal/game"
	"fray/internal/sheet"
)

// The turn orders.
var (
	Chits = &game.Part{
		Name: "chits", Title: "chits from a bag", Credit: "from Mimics & Miscreants",
		Sentence: "Everyone has a chit in a bag, and takes one turn a round, as it is drawn.",
		Content:  game.Content{Fields: queueFields, Page: docs.Mimics.Rules("M4", "M5") + "\n\n" + docs.Parts.Rules("P1", "P2"), Voice: newBagVoice},
		NewTurns: NewBag,
	}
	Sides = &game.Part{
		Name: "sides", Title: "side initiative", Credit: "fray's own",
		Sentence: "Each round the sides roll a d6, and everyone on the higher side has a turn before anyone on the other.",
		Content:  game.Content{Fields: queueFields, Page: docs.Parts.Rules("P1", "P3") + "\n\n" + docs.Mimics.Rules("M5"), Voice: newSidesVoice},
		NewTurns: NewBySide,
	}
	UntilHurt = &game.Part{
		Name: "until_hurt", Title: "turns that last until hurt", Credit: "from Damage as turn limiter",
		Sentence: "A player goes on until they are hurt or hurt nobody, and a foe acts only in answer to a player who was hurt.",
		Content: game.Content{
			Options: untilHurtOptions, Fields: game.FieldsOf[sheet.Encounter]("opening"), Page: docs.Limiter.Rules("L3", "L4", "L5", "L6", "L7") + "\n\n" + docs.Parts.Rules("P1", "P4"),
			Voice: newLoopVoice, Warnings: loopWarnings,
		},
		NewTurns: NewLoop,
	}
)

var queueFields = []game.Field{game.FieldOf[sheet.Encounter]("surprise"), game.FieldOf[sheet.Combatant]("turns")}
