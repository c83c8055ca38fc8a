# The conditions that wounds give, from Mimics & Miscreants (M24 to M26).
# `text` is the author's rule in our words, and `ours` is our ruling.
conditions:
  - key: prone
    text: Disadvantage on attack and defence, no Dodge, half speed. A move stands up.
    attack: dis
    defense: dis
    traits: [no_dodge, half_speed]
    ends: standing
  - key: gaping-wound
    text: −1 STR and −1 DEX each turn until it is bound.
    ours: It bleeds as the sufferer's turn ends.
    each_turn: [{do: lose, abilities: [str, dex], amount: 1}]
    ends: chore
    chore: bind
  - key: blazing
    text: Scorched each turn until the fire is put out.
    ours: It burns as the sufferer's turn ends.
    each_turn: [{do: lose, abilities: [con], amount: 1}, {do: burn}]
    ends: chore
    chore: douse
  - key: skewered
    text: Stuck to whatever is behind.
    ours: Unable to move until freed.
    traits: [no_move]
    ends: chore
    chore: free
  - key: blinded
    text: A DEX save ends it.
    ours: Disadvantage on attack and defence.
    attack: dis
    defense: dis
    end_save: dex
  - key: deafened
    text: A save ends it.
    ours: Only a label. The save is CON.
    end_save: con
  - key: paralysed
    text: A CON save ends it.
    ours: No action or return shot, and attacks hit without a d20.
    traits: [helpless, no_move]
    end_save: con
  - key: frostbitten
    text: A STR save before each move, attack and defence, until a rest.
    ours: A failed attack isn't made, a failed parry becomes Take It, and a failed defence is hit.
    move_save: str
    act_save: str
  - key: stuck
    text: A STR save to move. A pass ends it.
    move_save: str
    ends: pass
  - key: hobbled
    text: A CON save to move. A pass ends it.
    move_save: con
    ends: pass
  - key: cut-tendon
    text: A CON save to move.
    ours: Lasts until all ability damage has healed.
    move_save: con
    ends: healed
  - key: weak-grip
    text: Disadvantage on attacks, from a severed tendon.
    ours: Lasts until all ability damage has healed.
    attack: dis
    ends: healed
  - key: off-aim
    text: Disadvantage on attacks until one hits.
    attack: dis
    ends: hit
  - key: bleeding
    text: The next attack's damage has advantage.
    ours: That is the next damage rolled against the sufferer for a hit or a Take It.
    traits: [exposed]
  - key: lacerated
    text: One action fewer next turn, or d3 damage.
    ours: The sufferer picks as that turn starts, and the d3 is HP only.
    traits: [pained]
  - key: punctured-lung
    text: −1 CON for each physical test.
    ours: Those are STR, DEX and CON saves, the d20 of any attack on the sufferer, and that of its own physical attacks.
    traits: [winded]
    ends: healed
