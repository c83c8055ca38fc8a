// What the server knows that the GM's pages offer.

import {fight, moment} from '../fight/play.js';
import {FIXED, load} from '../lib/api.js';
import {oneOf} from '../lib/controls.js';
import {live} from '../lib/live.js';

/** @typedef {{name: string, count: number, hidden?: boolean}} Headcount */

/** @returns {{name: string, title: string, credit: string, sheet: import('./blanks.js').Blank[], outset: import('./blanks.js').Blank[], options: import('./parts.js').Option[], mix?: string, warnings?: string[], rests: string[], damage_types: string[]}[]} */
export const ruleSets = () => load('/rules').value;

/** The first of the lists that has yet to come. The pages wait for them all, so that nothing moves under a finger. */
export function awaited() {
  const bestiaries = (ruleSets() ?? []).map(set => load(`/rules/${set.name}/bestiary`, FIXED));
  return [load('/rules'), load('/examples', FIXED), load('/creatures'), ...bestiaries].find(list => !list.value);
}

/** @param {string} rules */
export const ruleSet = rules => ruleSets().find(each => each.name === rules);

/** @param {string} rules */
export const rulesTitle = rules => ruleSet(rules).title;

/** A rule set with some parts in place of the campaign's. Until it has come, the campaign's stands in. */
export const ruleSetWith = (rules, parts) => Object.keys(parts).length > 0 && load(`/rules/${rules}?${new URLSearchParams(parts)}`).value || ruleSet(rules);

/** The rule set that the campaign is playing. */
export const usualRules = () => fight()?.rules ?? characters()[0]?.rules ?? ruleSets()[0].name;

/** @param {string} rules @param {(rules: string) => void} set */
export const rulesPicker = (rules, set) => oneOf('Rules', rules, ruleSets().map(each => ({value: each.name, label: each.title})), set);

/** @returns {{id: number, rules: string, present: boolean, sheet: any}[]} */
export const characters = () => live.state.gm.characters;

/** @returns {{name: string, title: string, rules: string, notes: string, party: Headcount[], foes: Headcount[]}[]} */
export const examples = () => load('/examples', FIXED).value;

/** @returns {{id: number, rules: string, sheet: any}[]} */
export const savedCreatures = () => load('/creatures').value;

/** The built-in sheets. @param {string} rules @returns {{creatures: any[], characters: any[]}} */
export const bestiary = rules => load(`/rules/${rules}/bestiary`, FIXED).value;

/** The sheets that can be copied into a summons. @param {string} rules */
export const summonable = rules => !live.state.gm ? [] : [...savedCreatures().filter(creature => creature.rules === rules).map(creature => creature.sheet), ...bestiary(rules).creatures];

/** The request for the commands of the fight at the table. Their blanks list the tags that are in play. */
export function commandsLoad() {
  const tags = fight().cards.flatMap(card => card.marks ?? []).filter(mark => mark.kind === 'tag').map(mark => mark.name);
  return load(`/fights/${fight().id}/commands`, String(tags));
}

/** @returns {import('../fight/types.js').Command[]} */
export const commands = () => commandsLoad().value ?? [];

/** @param {string} name */
export const hasCommand = name => commands().some(command => command.name === name);

/** The options and sheets in force in the fight at the table. */
export const setup = () => load(`/fights/${fight().id}/setup`, moment()).value;
