# The conditions of Damage as turn limiter. The author's list was not to be had, so all of these are ours (L13).
conditions:
  - key: prone
    ours: The worse of two d20s in attack and defence, but not in a stunt.
    attack: dis
    defense: dis
    ends: standing
  - key: disarmed
    ours: No weapon die.
    traits: [no_weapon_die]
  - key: dazed
    ours: −2 on every roll.
    attack: -2
    defense: -2
    saves: -2
  - key: burdened
    ours: Two free slots fewer.
    free_slots: -2
