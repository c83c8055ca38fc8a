// Forms in a dialog, whose drafts last until they are saved or discarded.

import {clashChoices} from '../lib/clash.js';
import {button, problem, submit} from '../lib/controls.js';
import {closeDialog, confirmThen, openDialog} from '../lib/dialog.js';
import {h} from '../lib/dom.js';
import {draft} from '../lib/drafts.js';
import {task} from '../lib/task.js';
import {reporting} from '../lib/toast.js';

/** @typedef {import('../lib/dom.js').Child} Child */
/** @typedef {import('../lib/clash.js').Consent} Consent */
/** Fields as the server gives and takes them, or as they were typed. @typedef {Record<string, unknown>} Fields */

/**
 * All that a form needs to be opened again after a reload.
 * @typedef {object} Form
 * @property {string} kind the name that it was defined by
 * @property {string} subject tells it from the others of its kind
 * @property {string} title
 * @property {string} rules
 * @property {Fields} [inForce] the sheet's fields and words in the fight that it is in, where those aren't the campaign's
 * @property {number} [fight] the id of that fight
 * @property {Fields} [place] where an entry goes in the house rules
 * @property {string} [path] where it is saved
 * @property {Fields} [sheet] as it stood when the form was first opened
 * @property {boolean} [isCharacter]
 * @property {Fields} typed what the fields hold
 * @property {string} untouched what they came to before anything was typed
 */

/**
 * @typedef {object} Kind
 * @property {(form: Form) => Child} fields
 * @property {(form: Form) => Fields} entered what the fields come to
 * @property {(form: Form, entered: Fields, consent: Consent) => unknown} save
 * @property {string} [verb] what its button says, if not Save
 * @property {(form: Form) => Child} [tools]
 * @property {{warning: string, act: (form: Form) => unknown}} [removal]
 */

/** @type {Map<string, Kind>} */
const kinds = new Map();

/** `open` is the key of the form on show. @type {{open: string, kept: Record<string, Form>}} */
const forms = draft('forms', {open: '', kept: {}});

/** @param {{kind: string, subject: string}} form */
const keyOf = ({kind, subject}) => `${kind} ${subject}`;

/** @param {Form} form */
const kindOf = form => /** @type {Kind} */ (kinds.get(form.kind));

/** @param {Form} form */
const enteredText = form => JSON.stringify(kindOf(form).entered(form));

/** @param {Form} form */
const isTouched = form => enteredText(form) !== form.untouched;

/** @param {Form} form */
function discard(form) {
  delete forms.kept[keyOf(form)];
  if (forms.open === keyOf(form)) closeDialog();
}

/**
 * Defines a kind of form, and returns what opens one. One that was left unfinished comes back as it was left.
 * @param {string} name @param {Kind} kind @returns {(form: Omit<Form, 'kind'|'untouched'>) => void}
 */
export function defineForm(name, kind) {
  kinds.set(name, kind);
  return given => {
    const fresh = {...structuredClone(given), kind: name, untouched: ''}, kept = forms.kept[keyOf(fresh)];
    fresh.untouched = enteredText(fresh);
    show(kept ?? fresh, kept && (() => show(fresh)));
  };
}

/** @param {Form} form @param {() => void} [startAgain] given for one that was begun earlier */
function show(form, startAgain) {
  const kind = kindOf(form), {removal} = kind, key = keyOf(form);
  let leaving = false;
  const saving = task(async (/** @type {Consent} */ consent) => {
    await kind.save(form, kind.entered(form), consent);
    discard(form);
  });
  const stay = () => {
    leaving = false;
  };
  const typing = () => {
    stay();
    if (saving.clash) saving.problem = '';
  };
  const leave = () => {
    leaving = isTouched(form);
    if (!leaving) discard(form);
  };
  const remove = () => removal && confirmThen(`Delete ${form.sheet?.name}?`, removal.warning, 'Delete', reporting(async () => {
    await removal.act(form);
    discard(form);
  }));
  const actions = () => leaving
    ? h('.actions', {key: 'leaving'}, h('b.apart', {role: 'alert'}, 'Discard what you typed?'),
      button('Discard', () => discard(form), '.danger'), button('Keep editing', stay, '.primary'))
    : clashChoices(saving, saving.run) ??
      h('.actions', kind.tools?.(form), removal && button('Delete…', remove, '.danger.apart'), button('Cancel', () => discard(form)), submit(kind.verb ?? 'Save'));
  const closed = () => {
    forms.open = '';
    if (!isTouched(form)) delete forms.kept[key];
  };
  openDialog(() => ({
    title: form.title,
    wide: true,
    leave,
    body: h('form.stack', {onsubmit: () => saving.run({}), oninput: typing},
      startAgain && h('.unfinished', h('span', 'This is as you left it earlier.'), button('Start again', startAgain)),
      kind.fields(form), h('.form-foot.stack', problem(saving.problem), actions())),
  }), closed);
  forms.open = key;
  forms.kept[key] = form;
}

/** Opens the form that was on show before a reload. */
export function reopenForm() {
  const form = forms.kept[forms.open];
  if (form) show(form);
}

/** A line for each form that was left half filled. */
export const unfinishedForms = () => Object.entries(forms.kept).filter(([key]) => key !== forms.open).map(([key, form]) =>
  h('.unfinished', {key}, h('span', 'Not saved yet: ', h('b', form.title)),
    button('Go on', () => show(form), '', {'aria-label': `Go on with ${form.title}`}),
    button('Discard', () => discard(form), '.quiet', {'aria-label': `Discard ${form.title}`})));
