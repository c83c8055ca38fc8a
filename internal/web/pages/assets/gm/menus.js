// The server's description of a sheet, a trigger and an effect, with the words in force offered where they go.

/** @typedef {import('./blanks.js').Blank} Blank */
/** @typedef {import('./review.js').Draft} Draft */
/** @typedef {{trigger: Draft & {name: string, when: string}, sentence: string}} Ready */

/**
 * What a rule set, a fight's setup and a draft of house rules each say of their forms.
 * @typedef {object} InForce
 * @property {Blank[]} sheet
 * @property {{trigger: Blank[], effect: Blank[], tests: string[], usual_types: string[], outcomes: Record<string, Record<string, string>>}} menus
 * @property {Ready[]} ready
 * @property {string[]} conditions
 * @property {string[]} damage_types
 * @property {boolean} [needs_damage_type]
 */

/**
 * @typedef {object} Menus
 * @property {Record<'trigger'|'effect'|'creature', Blank[]>} fields those of each kind of blank that nests
 * @property {Record<string, Record<string, string>>} outcomes the headings of then and else, by kind of effect
 * @property {string[]} tests
 * @property {string[]} conditions
 * @property {string[]} types
 * @property {string[]} resources
 * @property {Ready[]} ready
 * @property {Draft[]} creatures that can be copied into a summons
 */

/** Turns the fields that name a condition or a damage type into menus. @param {Blank[]} blanks @param {InForce} inForce @returns {Blank[]} */
export function withWords(blanks, inForce, list = '') {
  const {conditions, damage_types: types, needs_damage_type: required} = inForce;
  return blanks.map(blank => {
    if (blank.fields) return {...blank, fields: withWords(blank.fields, inForce, blank.name)};
    if (blank.name === 'condition') return {...blank, kind: 'choice', choices: conditions};
    if (blank.name !== 'type' || blank.required) return blank;
    if (types.length === 0) return {...blank, offers: 'damage-types'};
    return {...blank, kind: 'choice', choices: [...types].sort(), ...list === 'weapons' && {required, initial: 'slashing'}};
  });
}

/** @param {InForce} inForce @param {{isHouse?: boolean, resources?: string[], creatures?: Draft[]}} [form] @returns {Menus} */
export function menusOf(inForce, {isHouse = false, resources = [], creatures = []} = {}) {
  const {menus, sheet, ready, conditions, damage_types: types} = inForce;
  return {
    fields: {
      trigger: menus.trigger.filter(blank => isHouse || blank.name !== 'side'),
      effect: withWords(menus.effect, inForce).map(blank => blank.name === 'resource' ? {...blank, offers: 'resources'} : blank),
      creature: withWords(sheet, inForce),
    },
    outcomes: menus.outcomes, tests: menus.tests, conditions, types: types.length > 0 ? types : menus.usual_types, resources, ready, creatures,
  };
}

/** The blanks with some names, in the order of those. @param {Blank[]} blanks @param {string[]} names */
export const among = (blanks, names) => names.flatMap(name => blanks.find(blank => blank.name === name) ?? []);

/** @param {Blank[]} blanks @param {string[]} names */
export const besides = (blanks, names) => blanks.filter(blank => !names.includes(blank.name));
