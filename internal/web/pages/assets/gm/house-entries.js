// The triggers, conditions, wound tables and stunts of a draft of house rules. Each is edited in a form, and the server writes it into the draft's text.

import {button, iconButton, suggestions} from '../lib/controls.js';
import {confirmThen} from '../lib/dialog.js';
import {h} from '../lib/dom.js';
import {reporting} from '../lib/toast.js';
import {capital} from '../lib/words.js';
import {controls, tidy} from './blanks.js';
import {summonable} from './catalogue.js';
import {addButton, listIn, listSection} from './entries.js';
import {defineForm} from './forms.js';
import {among, besides, menusOf, withWords} from './menus.js';
import {picker} from './picker.js';
import {notesOn, notesOnceFilled, review, sentence, wholeForm} from './review.js';
import {library, newTrigger, triggerFields} from './trigger-editor.js';

/** @typedef {import('./blanks.js').Blank} Blank */
/** @typedef {import('./forms.js').Form} Form */
/** @typedef {import('./review.js').Draft} Draft */
/** @typedef {{in_force: import('./menus.js').InForce, lists: Blank[], book: Draft, remarks: import('./review.js').Remark[]}} Preview */
/** @typedef {{list: string, replaces?: string, entry?: Draft}} Edit */

/** Each list in the order that it is shown, with the field that its entries are known by. @type {Record<string, {heading: string, noun: string, key: string, about: string}>} */
const LISTS = {
  triggers: {heading: 'House triggers', noun: 'trigger', key: 'name', about: 'Rules that everyone has, or one side: at this moment, if this holds, do that.'},
  conditions: {heading: 'Conditions', noun: 'condition', key: 'key', about: 'States that a wound, a power or the GM can give.'},
  tables: {heading: 'Wound tables', noun: 'wound table', key: 'type', about: 'One for each type of damage.'},
  stunts: {heading: 'Stunts', noun: 'stunt', key: 'key', about: 'Something extra that an attack can try for.'},
};
const FIRST = ['key', 'attack', 'defense', 'saves', 'end_save'];
const LINES = ['text', 'traits', 'effects', 'each_turn', 'triggers', 'minor', 'major', 'on_death'];

/** @param {Form} form */
function partsOf(form) {
  const {list: blank, replaces} = /** @type {{list: Blank, replaces?: string}} */ (form.place), list = blank.name;
  const given = /** @type {import('./menus.js').InForce} */ (form.inForce), own = String(form.typed.key ?? '').trim();
  const inForce = list === 'conditions' && own && !given.conditions.includes(own) ? {...given, conditions: [...given.conditions, own]} : given;
  const menus = menusOf(inForce, {isHouse: list === 'triggers', creatures: summonable(form.rules)});
  return {list, replaces, menus, blanks: blank.fields ? withWords(blank.fields, inForce) : menus.fields.trigger};
}

/** @param {Form} form @returns {Edit} */
function entered(form) {
  const {list, replaces, menus, blanks} = partsOf(form);
  return {list, replaces, entry: tidy(blanks, form.typed, menus)};
}

/** @param {string} list @param {Blank[]} blanks @param {Draft} entry @param {import('./review.js').Spot} at */
function entryFields(list, blanks, entry, at) {
  if (list === 'triggers') return triggerFields(entry, at);
  const first = among(blanks, list === 'tables' ? ['type'] : FIRST), rest = besides(blanks, [...first.map(blank => blank.name), ...LINES]);
  return [
    h('.fields.tight.named', controls(first, entry, {brief: true, at})), notesOn(at, first),
    controls(among(blanks, LINES), entry, {at}),
    h('.fields.wide-fields', controls(rest.map(blank => blank.name === 'type' ? {...blank, label: 'Kills as'} : blank), entry, {at})),
  ];
}

/**
 * Defines the form for an entry, and returns what lists the entries of a draft.
 * @param {(rules: string) => string} textOf gives the draft @param {(rules: string, edit: Edit) => Promise<void>} write changes it
 */
export function houseEntries(textOf, write) {
  const openForm = defineForm('house entry', {
    verb: 'Put it in the draft',
    entered,
    save: (form, edit) => write(form.rules, /** @type {Edit} */ (edit)),
    fields(form) {
      const {list, menus, blanks} = partsOf(form);
      const {remarks, stale} = review(form, `/rules/${form.rules}/house/review`, {text: textOf(form.rules), ...entered(form)});
      const at = wholeForm(remarks, menus), fields = entryFields(list, blanks, form.typed, at);
      return h('.stack.editor', {'aria-busy': stale},
        list !== 'tables' && h('.readback', sentence(at) ?? h('p.sentence.waiting', 'It is read back here once it has a name and nothing is amiss.')),
        fields, notesOnceFilled(at, blanks, form.typed), suggestions('damage-types', menus.types));
    },
  });

  /** @param {string} rules @param {Preview} preview @param {Blank} blank */
  function section(rules, {in_force: inForce, book, remarks}, blank) {
    const list = blank.name, {heading, noun, key, about} = LISTS[list], entries = listIn(book, list);
    const edit = (/** @type {Draft} */ {house, ...typed}) => openForm({
      subject: `${rules} ${list} ${typed[key] ?? ''}`, title: typed[key] ? `${capital(noun)}: ${typed[key]}` : `A new house ${noun}`,
      rules, inForce, place: {list: blank, replaces: house ? typed[key] : undefined}, typed,
    });
    const remove = (/** @type {string} */ name) => confirmThen(`Remove ${name}?`, 'It is taken out of the draft. If it replaced a built-in one, that is back in force.', 'Remove',
      reporting(() => write(rules, {list, replaces: name})));
    const all = entries.map((entry, i) => ({
      isHouse: Boolean(entry.house), name: String(entry[key]), detail: remarks.find(remark => remark.path === `${list}.${i}`)?.text, take: () => edit(entry),
    }));
    const rows = all.filter(each => each.isHouse).map(({name, detail, take}) => h('.entry', {key: name},
      h('.entry-head', h('span.name', name), button('Edit', take, '.quiet', {'aria-label': `Edit ${name}`}), iconButton('close', `Remove ${name}`, () => remove(name))),
      h('p.sentence', detail)));
    const builtIn = all.filter(each => !each.isHouse), isTriggers = list === 'triggers';
    const others = isTriggers ? library(LISTS[list], inForce.ready, edit) : picker(LISTS[list], `Change a built-in ${noun}…`, builtIn);
    const fresh = isTriggers ? newTrigger(among(inForce.menus.trigger, ['when'])[0].choices ?? []) : {};
    return listSection(heading, [h('small', about), rows], [addButton(`Add ${noun}`, () => edit(fresh)), (isTriggers || builtIn.length > 0) && others.button], others.panel);
  }

  /** @param {string} rules @param {{preview?: Preview, stale: boolean, faulty: boolean}} read what the draft's text was last found to give */
  return (rules, {preview, stale, faulty}) => h('fieldset.house-options.stack', {key: `entries ${rules}`, disabled: faulty, 'aria-label': 'Entries', 'aria-busy': stale},
    preview && among(preview.lists, Object.keys(LISTS)).map(blank => section(rules, preview, blank)));
}
