# The wound tables of Mimics & Miscreants (M27).
# `text` is the author's rule in our words, and `ours` is our ruling.
tables:
  - type: bludgeoning
    minor:
      - name: Knockdown
        text: Prone.
        effects: [{do: give, condition: prone}]
      - name: Disarm
        text: Disarmed. Rolled again if nothing is in hand.
        needs: weapon
        effects: [{do: disarm}]
      - name: Fractured arm
        text: −1 DEX. Attacks at disadvantage until one hits.
        effects: [{do: lose, abilities: [dex], amount: 1}, {do: give, condition: off-aim}]
      - name: Hobbled leg
        text: −1 STR. Hobbled.
        effects: [{do: lose, abilities: [str], amount: 1}, {do: give, condition: hobbled}]
      - name: Rattled
        text: −1 INT, −1 WIS.
        effects: [{do: lose, abilities: [int, wis], amount: 1}]
      - name: Sundered
        text: −2 Armor, and the shield breaks. Rolled again with no Armor and no shield.
        ours: It stops at 0, and leaves negative Armor alone.
        needs: armor
        effects: [{do: sunder, amount: 2}]
    major:
      - name: Concussed
        weight: 2
        text: −2 INT, −2 WIS, −2 CHA. Save or unconscious.
        ours: The save is CON.
        effects:
          - {do: lose, abilities: [int, wis, cha], amount: 2}
          - {do: save, ability: con, text: unconsciousness, then: [{do: knock_out}]}
      - name: Bones shattered
        weight: 2
        text: −2 STR. Either a leg is unusable, with a save or prone; or an arm is, with −2 DEX.
        ours: Even odds, and the save is DEX.
        effects:
          - {do: lose, abilities: [str], amount: 2}
          - do: random
            branches:
              - name: leg
                effects:
                  - {do: shatter, part: leg}
                  - {do: save, ability: dex, text: falling, then: [{do: give, condition: prone}]}
              - name: arm
                effects: [{do: shatter, part: arm}, {do: lose, abilities: [dex], amount: 2}]
      - name: Organs pulped
        weight: 2
        text: −4 CON.
        effects: [{do: lose, abilities: [con], amount: 4}]

  - type: piercing
    minor:
      - name: Bleeding
        text: The next attack's damage has advantage.
        effects: [{do: give, condition: bleeding}]
      - name: Pinned
        text: The attacker may leave the weapon in an arm or a leg, which is unusable meanwhile. Pulling it out, at once or later, costs 2 CON.
        ours: A melee weapon left in is out of hand.
        effects: [{do: pin, amount: 2}]
      - name: Punctured guts
        text: −1 CON, −1 STR.
        effects: [{do: lose, abilities: [con, str], amount: 1}]
      - name: Eye gouged
        text: DEX save or blinded. Either way, attacks at disadvantage until one hits.
        effects:
          - {do: save, ability: dex, text: blinding, then: [{do: give, condition: blinded}]}
          - {do: give, condition: off-aim}
      - &laceration
        name: Laceration
        text: One action fewer next turn, or d3 damage.
        ours: The victim picks as that turn starts, and the d3 is HP only.
        effects: [{do: give, condition: lacerated}]
      - name: Armor penetrating
        text: Armor counts 3 less against this attacker.
        ours: For this combat, on the d20 and against wounds. It stops at 0.
        effects: [{do: pierce, amount: 3}]
    major:
      - name: Lose an eye
        weight: 2
        text: −2 DEX, −2 CHA, and disadvantage wherever depth matters.
        ours: In a fight that is ranged attacks and spells.
        effects: [{do: lose, abilities: [dex, cha], amount: 2}, {do: maim, part: eye}]
      - name: Punctured lung
        weight: 2
        text: −1 CON for each physical test.
        effects: [{do: give, condition: punctured-lung}]
      - name: Skewered
        weight: 2
        text: −3 CON. Skewered to whatever is behind, which takes half the damage.
        ours: The GM names who, if anyone.
        effects: [{do: lose, abilities: [con], amount: 3}, {do: give, condition: skewered}, {do: skewer}]

  - type: slashing
    minor:
      - name: Tendon severed
        text: Either disadvantage on attacks, or a CON save to move.
        ours: The attacker picks.
        effects:
          - do: choose
            branches:
              - {name: attacks, effects: [{do: give, condition: weak-grip}]}
              - {name: movement, effects: [{do: give, condition: cut-tendon}]}
      - *laceration
      - name: Finger loss
        text: −1 DEX. DEX save or disarmed.
        effects:
          - {do: lose, abilities: [dex], amount: 1}
          - {do: save, ability: dex, text: being disarmed, then: [{do: disarm}]}
      - name: Sliced
        text: −2 maximum HP.
        ours: Not below 0, and HP can't stay above it.
        effects: [{do: slice, amount: 2}]
      - name: Cleaved
        text: Half the blow goes on to an adjacent opponent.
        ours: Rounded down, to one engaged with the attacker and not yet struck by this swing.
        effects: [{do: cleave}]
      - name: Facial scar
        text: −2 CHA. DEX save or blinded.
        effects:
          - {do: lose, abilities: [cha], amount: 2}
          - {do: save, ability: dex, text: blinding, then: [{do: give, condition: blinded}]}
    major:
      - name: Lose an arm
        weight: 2
        text: −2 DEX, −2 STR, an arm gone.
        effects: [{do: lose, abilities: [dex, str], amount: 2}, {do: maim, part: arm}]
      - name: Gaping wound
        weight: 2
        text: −3 CON. Then −1 STR and −1 DEX each turn until it is bound.
        effects: [{do: lose, abilities: [con], amount: 3}, {do: give, condition: gaping-wound}]
      - name: Lose a leg
        weight: 2
        text: −4 STR, prone, a leg gone.
        effects: [{do: lose, abilities: [str], amount: 4}, {do: give, condition: prone}, {do: maim, part: leg}]

  - type: firearm
    minor:
      - name: Holed
        weight: 2
        text: The next attack's damage has advantage.
        effects: [{do: give, condition: bleeding}]
      - name: Deafened
        weight: 2
        text: −1 INT, −1 WIS. Save or deafened.
        ours: The save is CON.
        effects:
          - {do: lose, abilities: [int, wis], amount: 1}
          - {do: save, ability: con, text: deafening, then: [{do: give, condition: deafened}]}
      - name: Embedded
        weight: 2
        text: −1 DEX. Hobbled.
        effects: [{do: lose, abilities: [dex], amount: 1}, {do: give, condition: hobbled}]
    major:
      - name: Organ ruined
        weight: 3
        text: One ability, by d6, loses 3. +d6 Stress.
        effects:
          - do: random
            branches:
              - {name: STR, effects: [{do: lose, abilities: [str], amount: 3}]}
              - {name: DEX, effects: [{do: lose, abilities: [dex], amount: 3}]}
              - {name: CON, effects: [{do: lose, abilities: [con], amount: 3}]}
              - {name: INT, effects: [{do: lose, abilities: [int], amount: 3}]}
              - {name: WIS, effects: [{do: lose, abilities: [wis], amount: 3}]}
              - {name: CHA, effects: [{do: lose, abilities: [cha], amount: 3}]}
          - {do: stress, dice: d6}
      - name: Blown apart
        weight: 3
        text: "By d6, a part is gone: hand, arm, leg, eye, ear, jaw."
        ours: No ability loss. A hand counts as an arm, and a leg also knocks prone.
        effects:
          - do: random
            branches:
              - {name: hand, effects: [{do: maim, part: hand}]}
              - {name: arm, effects: [{do: maim, part: arm}]}
              - {name: leg, effects: [{do: maim, part: leg}, {do: give, condition: prone}]}
              - {name: eye, effects: [{do: maim, part: eye}]}
              - {name: ear, effects: [{do: maim, part: ear}]}
              - {name: jaw, effects: [{do: maim, part: jaw}]}

  - type: acid
    minor:
      - name: Etched
        text: −2 Armor, which may go below 0.
        effects: [{do: etch, amount: 2}]
    major:
      - name: Scoured
        text: d3 items are destroyed.
        ours: At random from the sheet's items.
        effects: [{do: melt, dice: d3}]

  - type: cold
    minor:
      - name: Chilled
        text: −1 DEX. Stuck.
        effects: [{do: lose, abilities: [dex], amount: 1}, {do: give, condition: stuck}]
    major:
      - name: Frostbitten
        text: −2 DEX. Until a rest, a STR save before each move, attack and defence.
        effects: [{do: lose, abilities: [dex], amount: 2}, {do: give, condition: frostbitten}]

  - type: fire
    minor:
      - name: Scorched
        text: −1 CON. One random flammable item burns.
        effects: [{do: lose, abilities: [con], amount: 1}, {do: burn}]
    major:
      - name: Blazing
        text: Scorched each turn until put out.
        ours: As the victim's turn ends.
        effects: [{do: give, condition: blazing}]

  - type: lightning
    minor:
      - name: Shocked
        text: −1 STR and −1 DEX, or −2 of each in metal armor. STR save or disarmed.
        effects:
          - do: if_metal
            then: [{do: lose, abilities: [str, dex], amount: 2}]
            else: [{do: lose, abilities: [str, dex], amount: 1}]
          - {do: save, ability: str, text: being disarmed, then: [{do: disarm}]}
    major:
      - name: Paralyzed
        text: −2 STR. CON save or paralysed. In metal armor that first save fails unrolled.
        effects:
          - {do: lose, abilities: [str], amount: 2}
          - do: if_metal
            then: [{do: give, condition: paralysed}]
            else: [{do: save, ability: con, text: paralysis, then: [{do: give, condition: paralysed}]}]

  - type: necrotic
    minor:
      - name: Withered
        text: −1 STR, −1 DEX, −1 CON.
        effects: [{do: lose, abilities: [str, dex, con], amount: 1}]
    major:
      - name: Aged
        text: −1 to all six abilities.
        effects: [{do: lose, abilities: [str, dex, con, int, wis, cha], amount: 1}]

  - type: psychic
    minor:
      - name: Panicked
        text: −1 WIS. +d6 Stress.
        effects: [{do: lose, abilities: [wis], amount: 1}, {do: stress, dice: d6}]
    major:
      - name: Traumatized
        text: −1 INT, −1 WIS, −1 CHA. +d6 Stress.
        effects: [{do: lose, abilities: [int, wis, cha], amount: 1}, {do: stress, dice: d6}]
