// How the fight is run: bots, dice, what players see, and the options in force.

import {fight, rule} from '../fight/play.js';
import {address, call} from '../lib/api.js';
import {checkBox, field, problem, select, textBox} from '../lib/controls.js';
import {openDialog} from '../lib/dialog.js';
import {h} from '../lib/dom.js';
import {keep, recall} from '../lib/kept.js';
import {live} from '../lib/live.js';
import {task} from '../lib/task.js';
import {titled} from '../lib/words.js';
import {hasCommand, setup} from './catalogue.js';
import {paceSettings} from './pace-picker.js';
import {mixNote, optionHint, partsInForce} from './parts.js';

/** Whether this browser shows something that the GM can switch. @param {'odds'|'meter'} name */
export const shows = name => recall(`show.${name}`) === 'on';

const showing = (name, label) => checkBox(label, shows(name), on => keep(`show.${name}`, on ? 'on' : ''));

const allow = task(async (name, on) => {
  const saved = await call('PUT', '/settings', live.state.settings = {...live.state.settings, [name]: on});
  live.state.settings = saved; // the next change starts from these, though the stream may lag
});

/** What the GM lets players know. */
export function playersSee() {
  const allowing = (name, label, hint) => checkBox(label, live.state.settings[name], on => allow.queue(name, on), hint);
  return [
    allowing('numbers', 'The foes’ numbers', 'Otherwise they see health in words.'),
    allowing('odds', 'Odds beside their choices'),
    allowing('advice', 'Advice on request', 'Odds and advice give the foes’ numbers away.'),
    problem(allow.problem),
  ];
}

export function openSettings() {
  const apply = task(rule), typing = {};
  const switching = (label, on, names, side) => checkBox(label, on, checked => apply.queue({name: names[checked ? 0 : 1], sides: [side]}));
  const optionField = option => {
    const {key, value, values} = option;
    const set = to => apply.queue({name: 'option', field: key, value: to.trim()}).then(() => delete typing[key]);
    const control = values ? select(value, values, set) : textBox(typing[key] ?? value, typed => typing[key] = typed, {onchange: event => set(event.target.value)});
    return field(titled(key), control, optionHint(option));
  };
  openDialog(() => {
    if (!fight()) return undefined;
    const {gm, cards} = fight();
    return {
      title: 'How this fight is run',
      wide: true,
      body: [
        paceSettings(fight(), text => apply.queue({name: 'pace', text})),
        h('.fields.wide-fields',
          h('section', h('h3', 'Who does what'),
            switching('Bots play the foes', gm.foes_bot, ['bot', 'human'], 'foes'),
            switching('Ask for the foes’ dice', gm.foes_dice, ['ask', 'autoroll'], 'foes'),
            switching('Ask for the party’s dice', cards.some(card => card.side === 'party' && card.asked), ['ask', 'autoroll'], 'party'),
            hasCommand('chit') && checkBox('Draw from a real bag', gm.real_bag, real => apply.queue({name: 'bag', choice: real ? 'real' : 'virtual'}))),
          h('section', h('h3', 'You see'), showing('odds', 'Odds beside the choices'), showing('meter', 'The party’s chance to win')),
          h('section', h('h3', 'Players see'), playersSee())),
        problem(apply.problem),
        h('h3', 'Parts'),
        mixNote(fight().mix),
        partsInForce(setup()?.options ?? []),
        h('h3', 'Options'),
        h('.fields.wide-fields', setup()?.options.filter(option => !option.parts).map(optionField)),
        h('div', h('a.button', {href: address(`/fights/${fight().id}/handout`), target: '_blank', rel: 'noopener'}, 'This fight’s handout')),
      ],
    };
  });
}
