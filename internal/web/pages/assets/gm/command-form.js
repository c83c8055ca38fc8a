// A form for any of the GM's commands, built from the blanks that the server lists for it.

import {fight, rule} from '../fight/play.js';
import {button, chip, chipRow, field, problem, select, submit, suggestions, textBox, withCode} from '../lib/controls.js';
import {closeDialog, openDialog} from '../lib/dialog.js';
import {h} from '../lib/dom.js';
import {task} from '../lib/task.js';
import {capital, distinct} from '../lib/words.js';

/** @typedef {import('../fight/types.js').Command} Command */
/** @typedef {import('../fight/types.js').Param} Param */

const MOST_CHIPS = 7;
/** For the commands whose names are unclear on a button. */
const LABELS = {cast: 'Spell', give: 'Condition', set: 'Set a number', side: 'Change side', end: 'End the fight', dc: 'DC', allow: 'Allow Dodge', bar: 'Bar Dodge'};

/** @param {string} name a command's */
export const labelOf = name => LABELS[name] ?? capital(name);

/** @param {Param} param */
export const takesCombatant = param => param.kind === 'combatant' || param.kind === 'combatants';

/** The caster is picked from a list beside the spell's name, which starts at whoever has the turn. @param {Param} param */
const isCaster = param => param.field === 'by';

/** @param {string} label the blank's @param {string} text */
export function wholeNumber(label, text) {
  if (!/^\s*[-+−]?\d+\s*$/.test(text)) throw new Error(`${label} takes a whole number.`);
  return Number(text.replace('−', '-'));
}

/** A blank's value as its field takes it. @param {Param} param @param {any} value its text, or its combatants' ids */
function fieldValue(param, value) {
  if (takesCombatant(param)) return param.field === 'who' ? value : value[0];
  return param.field === 'number' ? wholeNumber(`“${param.label}”`, value) : value.replace(/\s+/g, ' ').trim();
}

/** @param {any} value a blank's */
const isEmpty = value => (value.trim?.() ?? value).length === 0;

/** @param {Command} command @param {any[]} values one for each blank @returns {import('../fight/types.js').Given} */
function filled({name, form = []}, values) {
  const given = {name};
  form.forEach((param, i) => {
    if (isEmpty(values[i])) return;
    const [key, inner] = param.field.split('.'), value = fieldValue(param, values[i]);
    given[key] = inner ? {...given[key], [inner]: value} : value;
  });
  return given;
}

/** Whom a command's form offers. @param {Command} command */
function candidates({name}) {
  const mayRest = card => card.side === 'party' ? card.status !== 'dead' : !card.status;
  return fight().cards.filter(card => name !== 'rest' || mayRest(card));
}

/** @param {Command} command @param {Param} param @param {string} label @param {number[]} ids @param {(ids: number[]) => void} set */
function combatants(command, param, label, ids, set) {
  const cards = candidates(command), many = param.kind === 'combatants';
  const toggle = some => () => set(some.every(id => ids.includes(id)) ? ids.filter(id => !some.includes(id)) : many ? distinct([...ids, ...some]) : some);
  const sides = many ? distinct(cards.map(card => card.side)) : [];
  return chipRow(label, [
    cards.map(card => chip([card.label, card.status && ` (${card.status})`], ids.includes(card.id), toggle([card.id]), {key: card.id, class: {[card.side]: true}})),
    sides.map(side => {
      const standing = cards.filter(card => card.side === side && !card.status).map(card => card.id);
      return standing.length > 1 && button(`All the ${side}`, toggle(standing), '.quiet', {key: side});
    }),
  ]);
}

/** @param {Command} command @param {Param} param @param {string} id */
function blank(command, param, id, value, set, autofocus) {
  const label = param.optional ? param.label : `${param.label} *`, values = param.values ?? [];
  if (isCaster(param)) {
    const able = fight().cards.filter(card => !card.status).map(card => ({value: String(card.id), label: card.acting ? `${card.label} (acting)` : card.label}));
    return field(label, select(value.join(), ['', ...able], picked => set(picked ? [Number(picked)] : []), {required: true}));
  }
  if (takesCombatant(param)) return combatants(command, param, label, value, set);
  if (param.kind === 'text') {
    return field(label, [textBox(value, set, {list: id, required: !param.optional, autofocus}), suggestions(id, values)]);
  }
  if (values.length > MOST_CHIPS || param.optional) return field(label, select(value, ['', ...values], set, {required: !param.optional, autofocus}));
  return chipRow(label, values.map(choice => chip(choice, choice === value, () => set(choice))));
}

/** @param {Command} command @param {number} [who] fills the first blank that takes a combatant */
export function openCommand(command, who) {
  const form = (command.form ?? []).map(param => isCaster(param) ? {...param, optional: false} : param);
  const whoAt = who === undefined ? -1 : form.findIndex(takesCombatant);
  const rank = i => i === 0 ? 0 : isCaster(form[i]) ? 1 : 2, shown = [...form.keys()].sort((a, b) => rank(a) - rank(b));
  const values = form.map((param, i) => {
    if (isCaster(param)) return fight().cards.filter(card => card.acting && !card.status).map(card => card.id);
    if (takesCombatant(param)) return i === whoAt ? [who] : [];
    return param.kind === 'choice' && !param.optional && param.values?.length === 1 ? param.values[0] : '';
  });
  const firstBlank = form.findIndex((param, i) => !param.optional && values[i].length === 0);
  const send = task(async () => {
    const missing = form.find((param, i) => !param.optional && isEmpty(values[i]));
    if (missing) throw new Error(`Fill in “${missing.label}”.`);
    await rule(filled(command, values));
    closeDialog();
  });
  openDialog(() => fight() && ({
    title: labelOf(command.name),
    body: h('form.stack.command-form', {onsubmit: send.run},
      h('p.soft', withCode(command.help)),
      h('.fields', shown.map(i => blank(command, form[i], `blank-${i}`, values[i], value => values[i] = value, i === firstBlank))),
      h('.form-foot.stack', problem(send.problem),
        h('.actions', h('small.apart', 'Or type ', h('code', command.example)), submit('Apply', {autofocus: firstBlank < 0})))),
  }));
}
