import {fight, rule} from '../fight/play.js';
import {checkBox, oneOf, problem, submit} from '../lib/controls.js';
import {closeDialog, openDialog} from '../lib/dialog.js';
import {h} from '../lib/dom.js';
import {task} from '../lib/task.js';
import {foeLines, foesBox} from './foes-box.js';

/** Brings anyone into the fight at the table. Those who have come in leave the box, so that a refusal adds nobody twice. */
export function openNewcomers() {
  const draft = {text: '', side: 'foes', hidden: false};
  const add = task(async () => {
    for (const lines = foeLines(draft.text); lines.length > 0; draft.text = lines.join(', ')) {
      await rule(`add ${draft.side} ${lines.shift()}${draft.hidden && draft.side === 'foes' ? ' hidden' : ''}`);
    }
    closeDialog();
  });
  openDialog(() => fight() && {
    title: 'Add someone',
    body: h('form.stack', {onsubmit: add.run},
      foesBox('Who comes?', fight().rules, draft.text, text => draft.text = text, {required: true, autofocus: true}),
      oneOf('Side', draft.side, ['foes', 'party', 'bystanders'], side => draft.side = side),
      draft.side === 'foes' && checkBox('Hidden', draft.hidden, on => draft.hidden = on, 'Players know nothing of them until you reveal them.'),
      problem(add.problem), h('.actions', submit('Add'))),
  });
}
