// The shared screen: what every player may see, large, and nothing to press.

import {roster, showActor} from '../fight/card.js';
import {ground} from '../fight/ground.js';
import {heading} from '../fight/heading.js';
import {log} from '../fight/log.js';
import {fight} from '../fight/play.js';
import {prompt} from '../fight/prompt.js';
import {takeToken, useToken} from '../lib/api.js';
import {h} from '../lib/dom.js';
import {frame, notice} from '../lib/frame.js';
import {recall} from '../lib/kept.js';
import {connect, live} from '../lib/live.js';

function main() {
  if (live.status === 'refused' || live.state && live.state.role !== 'screen') {
    return notice('This screen needs its link', h('p', 'The GM finds it under Invite, as “Shared screen”.'));
  }
  const view = fight();
  if (!view) return live.state && notice('All is quiet', h('p', 'The next fight will appear here.'));
  return h('main.shared',
    heading(view),
    h('.board.stack', {drawn: showActor}, ground(view), roster(view)),
    h('.story.stack', view.prompt.kind !== 'idle' && prompt(view), log(view)));
}

takeToken('screen');
useToken(recall('screen'));
frame(() => ({main: main()}));
connect();
