import {h} from '../lib/dom.js';
import {order} from './ground.js';

/** The fight's name, round and order of play. @param {import('./types.js').View} view @param {...import('../lib/dom.js').Child} tools */
export function heading(view, ...tools) {
  return h('header.heading',
    view.round > 0 && h('.round-seal', h('small', 'Round'), h('b', view.round)),
    h('.heading-words', h('h1', view.title || (view.over ? 'Between fights' : 'A fight')), view.mix && h('small.mix', view.mix),
      h('p.situation', view.situation.text, view.guests && h('small', ' · The party are guests: no harm carries over.'))),
    order(view),
    tools.length > 0 && h('.tools', tools));
}
