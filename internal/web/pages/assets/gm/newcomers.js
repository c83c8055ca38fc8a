import {fight, rule} from '../fight/play.js';
import {checkBox, oneOf, problem, submit} from '../lib/controls.js';
import {closeDialog, openDialog} from '../lib/dialog.js';
import {h} from '../lib/dom.js';
import {task} from '../lib/task.js';
import {foesBox} from './foes-box.js';

/** Brings anyone into the fight at the table. */
export function openNewcomers() {
  const draft = {text: '', side: 'foes', hidden: false};
  const add = task(async () => {
    await rule({name: 'add', side: draft.side, text: draft.text.replace(/\s+/g, ' '), hidden: draft.hidden && draft.side === 'foes'});
    closeDialog();
  });
  openDialog(() => fight() && {
    title: 'Add someone',
    body: h('form.stack', {onsubmit: add.run},
      foesBox('Who comes?', fight().rules, draft.text, text => draft.text = text, {required: true, autofocus: true}, {fight: fight().id, side: draft.side}),
      oneOf('Side', draft.side, ['foes', 'party', 'bystanders'], side => draft.side = side),
      draft.side === 'foes' && checkBox('Hidden', draft.hidden, on => draft.hidden = on, 'Players know nothing of them until you reveal them.'),
      problem(add.problem), h('.actions', submit('Add'))),
  });
}
