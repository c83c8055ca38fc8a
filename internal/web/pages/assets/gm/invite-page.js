// The QR code and links that let phones and a shared screen in.

import {call, load, reload, useToken} from '../lib/api.js';
import {button, field, panel, problem, select} from '../lib/controls.js';
import {copy} from '../lib/copy.js';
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

/** The address that was picked on this page. */
let origin = '';
/** The GM's own link is covered until it is asked for, since players look at this page to scan it. */
let ownLinkShown = false;
addEventListener('hashchange', () => ownLinkShown = false);

/** The campaign remembers an address on a network. Any other holds only while this page is open. */
const choose = reporting(async address => {
  origin = address.origin;
  if (!address.local && !address.public) await call('PUT', '/links/address', {origin});
});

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

/** @param {keyof typeof LINKS} link @param {string} hint */
function linkRow(address, link, hint) {
  const {label, loss} = LINKS[link], named = verb => ({'aria-label': `${verb}: ${label}`});
  const copyLink = reporting(({target}) => {
    if (!copy(address[link], target.closest('.row').querySelector('b'))) throw new Error('This browser would not copy. Select the link, and copy it by hand.');
    tell('Copied.');
  });
  const verb = ownLinkShown ? 'Hide' : 'Show';
  return h('li.row', h('.grow', h('b', label), h('small', hint)),
    h('.tools',
      link === 'gm' ? button(verb, () => ownLinkShown = !ownLinkShown, '', named(verb))
        : h('a.button', {href: address[link], target: '_blank', rel: 'noopener', ...named('Open')}, 'Open'),
      button('Copy', copyLink, '', named('Copy')),
      button('Revoke', () => confirmThen(`Revoke: ${label.toLowerCase()}?`, loss, 'Revoke', () => renew(link)), '.danger', named('Revoke'))),
    (link !== 'gm' || ownLinkShown) && h('p.link', h('code', address[link])));
}

function scan({lan, addresses}, address) {
  if (!lan && !addresses.some(each => each.public)) {
    return panel('Let phones in',
      h('p', 'For now the table answers to this computer only. To let phones in, stop fray and start it again like this:'),
      h('pre.command', 'fray serve --lan'),
      h('p', 'Nothing is lost, and a QR code will appear here. The phones must be on the same Wi-Fi as this computer.'),
      h('p.soft', 'For players who are elsewhere, put it behind a proxy or a tunnel, and give that address with ', h('code', '--public-url'), '.'));
  }
  return panel('Scan to join',
    h('img.qr', {src: `data:image/svg+xml,${encodeURIComponent(address.qr)}`, alt: 'The QR code of the players’ link'}),
    h('p.link', h('code', address.join)),
    address.local && h('p.warning', 'This address works on this computer only.'),
    addresses.length > 1 && field('Address in the links',
      select(address.origin, addresses.map(each => each.origin), picked => choose(addresses.find(each => each.origin === picked)))),
    h('p.soft', address.public ? 'Send the link to players who are elsewhere. It works while your proxy or tunnel is running.'
      : 'Phones must be on the same Wi-Fi. If one can’t connect, try another address, or let fray through this computer’s firewall.'));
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
