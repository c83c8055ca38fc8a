package engine

import (
	"maps"

	"fray/internal/sheet"
	"fray/internal/stored"
)

// Vocabulary holds the words that questions and moves are stored as.
type Vocabulary struct {
	Topics stored.Words[Topic]
	Verbs  stored.Words[Verb]
	// Items has, by the word of a topic or verb, words for those of its Items that are constants rather than places or counts.
	Items map[string]stored.Words[int16]
}

// ItemWords gives an enumeration's words to the Items that stand for it.
func ItemWords(words ...string) stored.Words[int16] {
	items := stored.Words[int16]{}
	for item, word := range words {
		items[int16(item)] = word
	}
	return items
}

// Words is the vocabulary of the core and its parts.
func (c *Core) Words() Vocabulary {
	v := Vocabulary{
		Topics: stored.Words[Topic]{
			AskHP: "hp", AskAmount: "amount", AskBranch: "branch", AskSave: "save", AskSaveToEnd: "save_to_end", AskSaveOffTag: "save_off_tag",
			AskPower: "power", AskPowerSave: "power_save", AskMoreTargets: "more_targets", AskMorale: "morale", AskBroken: "broken", AskEnd: "end",
			AskIdle: "idle", AskCalledSave: "called_save", AskCalledTest: "called_test", AskLoose: "loose", AskHeadcount: "headcount", AskAction: "action", AskBleed: "bleed",
			AskMoveSave: "move_save", AskActSave: "act_save", AskGuardSave: "guard_save", AskPin: "pin", AskCleave: "cleave", AskBehind: "behind", AskItem: "item",
			AskTrigger: "trigger", AskChance: "chance", AskModify: "modify", AskRecharge: "recharge", AskMagicDice: "magic_dice", AskMagicDie: "magic_die",
			AskMishap: "mishap", AskTargets: "targets", AskLength: "length", AskScore: "score", AskCount: "count",
		},
		Verbs: stored.Words[Verb]{
			Done: "done", Cast: "cast", Also: "also", Branch: "pick", Rout: "rout", Yield: "yield", Hold: "hold", Finish: "finish", GoOn: "go_on",
			Name: "name", Chore: "chore", Pull: "pull", PullOut: "pull_out", LeaveIn: "leave_in", Accept: "accept", Decline: "decline", Invest: "invest",
		},
		Items: map[string]stored.Words[int16]{"morale": ItemWords(sheet.Party.Words()...), "leave_in": ItemWords(sheet.Hand.Words()...), "score": ItemWords(sheet.STR.Words()...)},
	}
	for _, part := range c.all() {
		own := part.Words()
		maps.Copy(v.Topics, own.Topics)
		maps.Copy(v.Verbs, own.Verbs)
		maps.Copy(v.Items, own.Items)
	}
	return v
}
