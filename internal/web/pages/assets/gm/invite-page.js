// The QR code and links that let phones and a shared screen in.

import {call, load, reload, useToken} from '../lib/api.js';
import {button, field, panel, problem, select} from '../lib/controls.js';
import {confirmThen} from '../lib/dialog.js';
import {h} from '../lib/dom.js';
import {keep} from '../lib/kept.js';
import {connect} from '../lib/live.js';
import {reporting, tell} from '../lib/toast.js';
import {seatsPanel} from './seats-panel.js';
import {playersSee} from './settings.js';

const LINKS = {
  join: {label: 'Players’ link', loss: 'Nobody more can join by the old link or QR code. Those who have seats keep them.'},
  screen: {label: 'Shared screen', loss: 'A shared screen stops until it is opened by the new link.'},
  gm: {label: 'Your own link', loss: 'Every other browser with your link is shut out. This one stays in.'},
};

let origin = '';

const renew = reporting(async link => {
  const {token} = await call('POST', `/links/${link}/renew`);
  if (link === 'gm') {
    keep('gm', token);
    useToken(token);
    connect();
  }
  reload();
  tell('The old link no longer works.');
});

/** The clipboard's own API is not offered to a page that came over a local network. */
function copy(text) {
  document.addEventListener('copy', event => {
    event.clipboardData.setData('text/plain', text);
    event.preventDefault();
  }, {once: true});
  if (document.execCommand('copy')) tell('Copied.');
}

/** @param {keyof typeof LINKS} link @param {string} hint */
function linkRow(address, link, hint) {
  const {label, loss} = LINKS[link], named = verb => ({'aria-label': `${verb}: ${label}`});
  return h('li.row', h('.grow', h('b', label), h('small', hint)),
    h('.tools',
      link !== 'gm' && h('a.button', {href: address[link], target: '_blank', rel: 'noopener', ...named('Open')}, 'Open'),
      button('Copy', () => copy(address[link]), '', named('Copy')),
      button('Revoke', () => confirmThen(`Revoke: ${label.toLowerCase()}?`, loss, 'Revoke', () => renew(link)), '.danger', named('Revoke'))));
}

function scan({lan, addresses}, address) {
  if (!lan) {
    return panel('Let phones in',
      h('p', 'For now the table answers to this computer only. To let phones in, stop fray and start it again like this:'),
      h('pre.command', 'fray serve --lan'),
      h('p', 'Nothing is lost, and a QR code will appear here. The phones must be on the same Wi-Fi as this computer.'));
  }
  return panel('Scan to join',
    h('img.qr', {src: `data:image/svg+xml,${encodeURIComponent(address.qr)}`, alt: 'The QR code of the players’ link'}),
    h('p.link', h('code', address.join)),
    address.local && h('p.warning', 'This address works on this computer only.'),
    addresses.length > 1 && field('This computer’s address', select(address.origin, addresses.map(each => each.origin), picked => origin = picked)),
    h('p.soft', 'Phones must be on the same Wi-Fi. If one can’t connect, try another address, or let fray through this computer’s firewall.'));
}

export function invitePage() {
  const {value: links, error} = load('/links');
  const address = links?.addresses.find(each => each.origin === origin) ?? links?.addresses[0];
  return h('main.page.stack',
    h('div', h('h1', 'Invite the players'), h('p.soft', 'You can answer any player’s prompt yourself, so nothing ever waits on a phone.')),
    problem(error),
    links && h('.columns', h('.stack', scan(links, address), panel('Players see', h('div', playersSee()))), h('.stack',
      seatsPanel(),
      panel('Links', h('ul.rows',
        linkRow(address, 'join', 'Whoever has it can take a free character.'),
        linkRow(address, 'screen', 'Read-only, for a television or a second monitor.'),
        linkRow(address, 'gm', 'It opens everything. Keep it to yourself.'))))));
}
