// Past and unfinished fights, and the campaign as one file.

import {fight, moment} from '../fight/play.js';
import {openLog} from '../fight/whole-log.js';
import {call, download, load, reload, request} from '../lib/api.js';
import {button, fileButton, iconButton, panel, problem} from '../lib/controls.js';
import {closeDialog, confirmThen, openDialog} from '../lib/dialog.js';
import {h} from '../lib/dom.js';
import {task} from '../lib/task.js';
import {reporting, tell} from '../lib/toast.js';
import {counted} from '../lib/words.js';
import {rulesTitle} from './catalogue.js';

const OUTCOMES = {party: 'The party won', foes: 'The foes won', draw: 'A draw'};
const PAGE = 30;
const SAVING_MS = 60_000;

let listed = PAGE;

const resume = reporting(async id => {
  await call('POST', `/fights/${id}/follow`);
  location.hash = '/fight';
});

const fileName = title => title.toLowerCase().match(/[\p{L}\p{N}]+/gu)?.join('-') ?? 'fight';

function openMarkdown(id, title) {
  const version = (label, hint, query, suffix) => h('button.option',
    {type: 'button', onclick: reporting(() => download(`/fights/${id}/markdown${query}`, `${fileName(title)}${suffix}.md`).finally(closeDialog))}, h('b', label), h('span', hint));
  openDialog(() => ({
    title: `Save ${title} as Markdown`,
    body: h('.options',
      version('What the players saw', 'Safe to share with them.', '', ''),
      version('The GM’s version', 'With your secrets, hidden foes and the foes’ numbers.', '?gm=true', '-gm')),
  }));
}

function row(past) {
  const {id, over, outcome, round} = past, title = past.title || 'A fight', atTable = id === fight()?.id;
  const when = new Date(past.started).toLocaleString(undefined, {dateStyle: 'medium', timeStyle: 'short'});
  const facts = [when, past.mix ?? rulesTitle(past.rules), OUTCOMES[outcome], round > 0 && (over ? counted(round, 'round') : `in round ${round}`), past.guests && 'guests'];
  const named = verb => ({'aria-label': `${verb}: ${title}`}), remove = reporting(() => call('DELETE', `/fights/${id}`).then(reload));
  return h('li.row', {key: id},
    h('.grow', h('span.name', title), ' ', atTable && h('span.badge.online', 'at the table'), h('small', facts.filter(Boolean).join(' · '))),
    h('.tools',
      !atTable && button(over ? 'Reopen' : 'Resume', () => resume(id), over ? '.quiet' : '.primary', named(over ? 'Reopen' : 'Resume')),
      button('Read', () => openLog(past), '', named('Read')),
      button('Markdown', () => openMarkdown(id, title), '', named('Markdown')),
      iconButton('bin', `Delete: ${title}`, () => confirmThen(`Delete ${title}?`, 'Its log is gone for good. The characters keep their harm.', 'Delete', remove))));
}

const takeOut = task(async () => {
  const file = await (await request('GET', '/campaign')).blob(), {lost} = JSON.parse(await file.text());
  const href = URL.createObjectURL(file);
  Object.assign(document.createElement('a'), {href, download: lost ? 'campaign-incomplete.json' : 'campaign.json'}).click();
  setTimeout(() => URL.revokeObjectURL(href), SAVING_MS);
  if (lost) {
    throw new Error(`The campaign is damaged. The export has everything except ${lost.map(loss => loss.what).join('; ')}. `
      + 'Keep your earlier exports. A backup may have these whole: run “fray campaign backups”.');
  }
});

const bringIn = task(async (file, replace) => {
  let lost;
  try {
    ({lost} = await call('PUT', `/campaign?replace=${replace}`, file));
  } catch (error) {
    if (error.status !== 409 || replace) throw error;
    confirmThen('Replace this campaign?', `Its characters, creatures, prepared encounters and fights give way to those in ${file.name}. A copy of it is kept in the data folder.`, 'Replace it', () => bringIn.run(file, true));
    return;
  }
  reload();
  if (lost) throw new Error(`Imported ${file.name}. It came from a damaged campaign, and lacks ${lost.join('; ')}.`);
  tell(`Imported ${file.name}.`);
});

export function historyPage() {
  const {value: fights = [], error} = load('/fights', moment());
  const unfinished = fights.filter(each => !each.over), past = fights.filter(each => each.over);
  return h('main.page.stack',
    h('h1', 'The chronicle'),
    problem(error),
    unfinished.length > 0 && panel('Unfinished', h('ul.rows', unfinished.map(row))),
    panel('Past fights', past.length > 0 ? h('ul.rows', past.slice(0, listed).map(row)) : h('p.empty', 'None yet.'),
      past.length > listed && button('Show older fights', () => listed += PAGE)),
    panel('The whole campaign',
      h('p.soft', 'One readable file with the party, your creatures and prepared encounters, the house rules and every fight. It holds no links.'),
      h('.chips', button('Export', () => takeOut.run()), fileButton('Import…', ([file]) => bringIn.run(file, false), {accept: '.json'})),
      problem(takeOut.problem),
      problem(bringIn.problem)));
}
