import {roster, showActor} from '../fight/card.js';
import {ground} from '../fight/ground.js';
import {heading} from '../fight/heading.js';
import {log} from '../fight/log.js';
import {adviceButton, odds, winMeter} from '../fight/lookahead.js';
import {assumed} from '../fight/pace.js';
import {answer, fight, tap, travel} from '../fight/play.js';
import {prompt} from '../fight/prompt.js';
import {remarks} from '../fight/remarks.js';
import {earlierButton} from '../fight/whole-log.js';
import {button, fold, withCode} from '../lib/controls.js';
import {h} from '../lib/dom.js';
import {icon} from '../lib/icons.js';
import {openCard} from './card-dialog.js';
import {commandLine} from './command-line.js';
import {hiddenFoes} from './hidden-foes.js';
import {openNewcomers} from './newcomers.js';
import {betweenFights, dodgeRuling, rulings} from './rulings.js';
import {openSettings, shows} from './settings.js';
import {paragraphs} from './summaries.js';

/** @param {import('../fight/types.js').Screen} gm */
function tools(gm) {
  const step = (way, label, possible, title) => button(label, () => travel(...way), '', {disabled: !possible, title});
  return [
    shows('meter') && winMeter(),
    h('.joined',
      step(['undo'], [icon('undo'), 'Undo'], gm.can_undo, 'Take back the whole exchange (Ctrl+Z)'),
      step(['undo', 'line'], [h('span.unseen', 'Undo '), 'one step'], gm.can_undo, 'Take back only the last answer or ruling')),
    step(['redo'], [icon('redo'), h('span.roomy', 'Redo')], gm.can_redo, 'Put back the exchange that was undone (Ctrl+Shift+Z)'),
    button([icon('sliders'), h('span.roomy', 'Table')], openSettings, '', {title: 'Pace, bots, dice, odds and options'}),
  ];
}

/** @param {import('../fight/types.js').View} view */
const autoButton = ({prompt: {kind, owner}}) => kind === 'choice' && owner >= 0 && button('Auto', () => tap('auto'), '.quiet', {title: 'Let a bot take this turn'});

export function fightPage() {
  const view = fight(), {gm} = view;
  return h('main.fight',
    heading(view, tools(gm)),
    h('.desk.stack',
      prompt(view, {remark: shows('odds') ? odds() : undefined, aside: [autoButton(view), adviceButton()]}, view.prompt.kind === 'idle' ? betweenFights() : dodgeRuling()),
      remarks()),
    commandLine(), rulings(),
    h('.board.stack', {drawn: showActor},
      gm.warnings?.map(warning => h('p.warning', withCode(warning))),
      ground(view),
      roster(view, openCard, {foes: [hiddenFoes(gm.hidden_groups ?? []), button([icon('plus'), 'Add someone'], openNewcomers, '.quiet')]}),
      gm.notes && fold('Your notes', paragraphs(gm.notes))),
    log(view, earlierButton(view), assumed(view)));
}
