// The GM's screen: which page is on show, by the part of the address after "#/".

import {fight} from '../fight/play.js';
import {reload, takeToken, useToken} from '../lib/api.js';
import {button, problem} from '../lib/controls.js';
import {closeDialog} from '../lib/dialog.js';
import {h, isTouch} from '../lib/dom.js';
import {restoreDrafts} from '../lib/drafts.js';
import {frame, notice} from '../lib/frame.js';
import {recall} from '../lib/kept.js';
import {connect, live} from '../lib/live.js';
import {awaited} from './catalogue.js';
import {creaturesPage} from './creatures-page.js';
import {fightPage} from './fight-page.js';
import {reopenForm, unfinishedForms} from './forms.js';
import {historyPage} from './history-page.js';
import {importPage} from './import-page.js';
import {invitePage} from './invite-page.js';
import {labPage} from './lab-page.js';
import {newFightPage} from './new-fight-page.js';
import {partyPage} from './party-page.js';
import {preparedPage} from './prepared-page.js';
import {rulesPage, unsavedRules} from './rules-page.js';
import {seatRequests} from './seats-panel.js';

/** A page that is `under` another has no link of its own. One that `startsFights` does so by the saved house rules. */
const PAGES = {
  fight: {label: 'Fight', view: fightPage},
  new: {label: 'New fight', view: newFightPage, startsFights: true},
  prepared: {label: 'Prepared', view: preparedPage, startsFights: true},
  party: {label: 'Party', view: partyPage},
  creatures: {label: 'Creatures', view: creaturesPage},
  import: {label: 'Import', view: importPage, under: 'creatures'},
  invite: {label: 'Invite', view: invitePage},
  chronicle: {label: 'Chronicle', view: historyPage},
  rules: {label: 'Rules', view: rulesPage},
  lab: {label: 'Lab', view: labPage, startsFights: true},
};

function pageName() {
  const asked = location.hash.slice(2), name = Object.hasOwn(PAGES, asked) ? asked : 'fight';
  return name === 'fight' && !fight() ? 'new' : name;
}

let arrived = '';

/** Puts the focus on a page that has just been turned to. A touch screen's keyboard is left down. */
function arrive(holder, name) {
  if (arrived === name) return;
  if (!arrived) reopenForm();
  arrived = name;
  document.title = `${PAGES[name].label} · fray`;
  document.querySelector('nav [aria-current]').scrollIntoView({inline: 'center'});
  scrollTo(0, 0);
  const first = isTouch() ? null : holder.querySelector('[data-first]');
  (first ?? holder).focus({preventScroll: true});
}

function page() {
  if (live.status === 'refused') {
    return {main: notice('This is the GM’s screen', h('p', 'Open it by the link that ', h('code', 'fray serve'), ' printed. Players join by the GM’s QR code.'))};
  }
  if (!live.state) return {main: null};
  if (!live.state.gm) return {main: notice('This link is not the GM’s', h('p', 'Players join at ', h('code', '/join'), ', by the GM’s QR code.'))};
  const missing = awaited();
  if (missing) return {main: missing.error && notice('The campaign could not be read', problem(missing.error), button('Try again', reload))};
  const name = pageName(), current = PAGES[name].under ?? name;
  const links = Object.entries(PAGES).filter(([each, {under}]) => !under && (each !== 'fight' || fight()));
  return {
    nav: h('nav', {'aria-label': 'Pages'}, links.map(([each, {label}]) => h('a', {key: each, href: `#/${each}`, 'aria-current': each === current ? 'page' : null}, label))),
    main: h('.holder', {key: name, tabindex: -1, drawn: holder => arrive(holder, name)}, problem(live.state.gm.problem), unfinishedForms(),
      PAGES[name].startsFights && unsavedRules(), PAGES[name].view(), seatRequests()),
  };
}

takeToken('gm');
useToken(recall('gm'));
restoreDrafts();
addEventListener('hashchange', () => {
  closeDialog();
  reload();
});
frame(page);
connect();
