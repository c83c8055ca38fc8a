// What the lab's form holds, and the host that it asks: the table's server, or the static site's workers.

/** @typedef {import('../lib/dom.js').Child} Child */
/** @typedef {ReturnType<typeof newDraft>} Draft */
/** @typedef {ReturnType<typeof newSubject>} Subject */
/** @typedef {ReturnType<typeof newPath>} Path */
/** @typedef {ReturnType<typeof newAim>} Aim */
/** @typedef {{path: string, group: string, label: string, doc?: string, value: string, choices?: string[], number?: boolean, try: string}} Knob */
/** @typedef {{encounters: {name: string, party: string, foes: string, text: string}[], knobs: Knob[], starter: string}} Menus */
/** @typedef {{name: string, text: string}} LabFile */
/** @typedef {Record<string, unknown>} LabRequest */
/**
 * @typedef {object} Job
 * @property {string} id
 * @property {string} kind
 * @property {string} title
 * @property {string} status
 * @property {number} progress
 * @property {boolean} report whether there is one to show, which while it runs is of its first figures
 * @property {string} [mix]
 * @property {string} [verdict]
 * @property {string} [error]
 * @property {string[]} [notes]
 */
/**
 * @typedef {object} Host
 * @property {string} intro
 * @property {() => {value: string, label: string, group: string}[]} encounters those that can be picked, besides a file
 * @property {(subject: Subject, withParty: boolean) => Child} subjectFields what else it needs to know of one
 * @property {(subject: Subject) => object[]} sourcesOf the encounters that one stands for, as a request names them
 * @property {() => {name: string, title: string, options: import('./parts.js').Option[]}[]} ruleSets
 * @property {boolean} [takesHouse] house rules are part of the form, since the host keeps none
 * @property {() => unknown} [version] changes when the same request may have other menus
 * @property {(request: LabRequest) => Promise<Menus>} menus
 * @property {(request: LabRequest) => Promise<Job>} start
 * @property {() => Job[]} jobs the newest first
 * @property {(job: Job) => unknown} cancel
 * @property {(job: Job, part: 'report'|'result') => Promise<string>} read
 * @property {(job: Job) => Promise<LabFile[]>} files
 * @property {(job: Job) => Child} frame
 * @property {(job: Job) => Child} tool one more, beside a report's own
 */

/** The `from` of an encounter that is a file's text, and of one that is built from names. */
export const FILE = ':file', BUILT = ':typed';

/** An empty `from` is the host's first encounter. */
export const newSubject = () => ({from: '', text: '', foes: '', heroes: '', rules: '', ours: false, rest: 'short'});

/** An empty `path` is the first on the menu, unless it is `typed`. Until they are `chosen`, the values are the menu's own. */
export const newPath = () => ({path: '', values: '', typed: false, chosen: false});

export const newAxis = () => ({...newPath(), with: /** @type {Path[]} */ ([])});

/** `test` is under, over, between, near or typed. Near compares the `one` and the `other` value of a path. */
export const newAim = () => ({measure: 'death', test: 'under', a: '15', b: '', path: '', one: '', other: '', mean: false, text: ''});

export const newDraft = () => ({
  kind: 'sim', subject: newSubject(), also: /** @type {Subject[]} */ ([]), later: [newSubject()],
  rules: '', parts: /** @type {Record<string, string>} */ ({}), house: '', changes: /** @type {Path[]} */ ([]), fights: '', seed: '',
  axes: [newAxis()], free: [newAxis()], aims: [newAim()], sought: newPath(), goal: 'win', percent: '75', study: '', dice: 'd20+5 >= 15',
});

/** @param {Job} job */
export const isBusy = job => job.status === 'waiting' || job.status === 'running';
