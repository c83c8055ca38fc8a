# The stunts of Mimics & Miscreants (M18). The author names them, and their effects are ours.
stunts:
  - {key: trip, text: The target falls prone., effects: [{do: give, condition: prone}]}
  - {key: disarm, text: The target drops a weapon., effects: [{do: disarm}]}
  - {key: sunder, text: "Against a shield: −2 Armor, and the shield breaks.", effects: [{do: sunder, amount: 2}]}
  - {key: push, text: The two no longer face each other., effects: [{do: push}]}
  - {key: called, text: A Minor Wound of the attacker's choice., effects: [{do: called}]}
  - {key: improvise, text: Anything else., effects: [{do: note, text: the stunt works; the GM says how}]}
