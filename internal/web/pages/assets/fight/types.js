// The parts of the API's fight view that the pages read. /openapi.json describes them in full.

/** @typedef {{now: number, of: number}} Gauge */
/** @typedef {{name: string, now: number, base: number, signed?: boolean}} Stat */
/** @typedef {{kind: 'condition'|'tag'|'minor'|'major', name: string, text?: string, repeats?: boolean}} Mark */
/**
 * @typedef {{id: number, label: string, name: string, number?: number, side: string, status?: string, health: string, hp?: Gauge, tally?: Gauge,
 *   scores?: Stat[], stats?: Stat[], marks?: Mark[], gear?: string[], traits?: string[],
 *   class?: string, level?: number, xp?: number, gold?: number, notes?: string, temp_hp?: number, slots?: Gauge,
 *   pools?: (Gauge & {name: string})[], triggers?: {name: string, text: string, uses?: Gauge, house?: boolean}[],
 *   place?: string, position?: {scene?: number, step?: number, besides?: string[]}, engaged?: number[], acting?: boolean, bot?: boolean, asked?: boolean,
 *   orders?: {verb: string, text: string}[]}} Card
 */
/**
 * @typedef {{number: number, verb: string, target: number, target_name?: string, with?: string, how?: string,
 *   label: string, deed?: string, detail?: string, line: string, friend?: boolean, default?: boolean, selected?: boolean}} Option
 */
/**
 * @typedef {{owner: number, who: string, dice?: number[], faces?: number[], total?: number, edge?: string,
 *   bonus: number, low: number, high: number, asked: boolean, explodes?: boolean, one_more?: 'reroll'|'explosion'}} Hand
 */
/**
 * @typedef {{id: number, question: number, kind: 'choice'|'dice'|'draw'|'idle', title: string, why?: string[], owner: number, who: string,
 *   yours: boolean, needs?: string, needed?: number, hands?: Hand[], options?: Option[], enter?: number, then?: number[], hint?: string}} Prompt
 */
/** @typedef {{group: number, name: string, count: number, hp: number|string}} HiddenGroup */
/** @typedef {{kind: string, text: string, secret?: boolean, dice?: string, headline?: {text: string, kind: string, lines: number}}} Line */
/**
 * @typedef {{notes?: string, warnings?: string[], hidden_groups?: HiddenGroup[], can_undo: boolean, can_redo: boolean, last_blow?: string,
 *   foes_bot: boolean, foes_dice: boolean, real_bag: boolean, shortcuts: {name: string, text: string, on: boolean}[]}} Screen
 */
/**
 * @typedef {{id: number, between: boolean, guests: boolean, yours?: number[], title: string, rules: string, mix?: string, round: number, over: boolean, outcome?: string,
 *   situation: {text: string, heading?: string, waiting?: number[]}, cards: Card[], prompt: Prompt,
 *   log: Line[], log_from: number, pace: string, habits?: {verb: string, label: string}[], assumed?: {number: number, text: string}[], gm?: Screen}} View
 */
/** @typedef {{label: string, field: string, kind: 'combatant'|'combatants'|'choice'|'text', values?: string[], optional?: boolean}} Param */
/** @typedef {{name: string, usage: string, help: string, example: string, form?: Param[]}} Command */
/** @typedef {{name: string} & Record<string, unknown>} Given a command with its fields */

export {};
