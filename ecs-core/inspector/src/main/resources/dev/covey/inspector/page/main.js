// Draws the page, and keeps asking the game for what is on show.
import {readChanges} from './changes.js';
import {h, patch} from './dom.js';
import {entities} from './entities.js';
import {panels} from './panels.js';
import {resources} from './resources.js';
import {schedule} from './schedule.js';
import {choose, data, page, read, state} from './store.js';
import {tables} from './tables.js';
import {keys, timeline} from './timeline.js';
import {count} from './widgets.js';

const POLL_MILLIS = 250;
const RATE_MILLIS = 2000;
const GONE = 410;
const TABS = {entities, resources, tables, schedule, panels};

let samples = [];
let reading = false;
let readAgain = false;
let timer;

page.render = () => patch(document.body, [
  h('header.top', null,
    h('img', {src: 'icon.svg', alt: ''}), h('h1', null, 'Covey'),
    h('nav', null, Object.entries(TABS).map(([tab, {title}]) =>
      h('button', {id: `tab-${tab}`, class: tab === state.tab && 'selected', onclick: () => choose({tab, notice: null})}, title))),
    data.status && figures(data.status)),
  h('main', {key: state.tab, class: state.trouble && 'stale'}, data.status && TABS[state.tab].render()),
  h('div.notices', {role: 'status'},
    [state.trouble, state.notice].map(text => text && h('p.error', null, text)),
    data.status?.dictated && h('p', null, `Read only. ${data.status.dictated}`)),
  data.status && timeline(),
]);

// One round of reads at a time: a slow game is asked less often, and replies cannot overtake each other.
page.refresh = async () => {
  readAgain = reading;
  if (reading) return;
  clearTimeout(timer);
  reading = true;
  try {
    await readAll();
    state.trouble = null;
  } catch (failure) {
    Object.assign(state, failure.status === GONE ? {at: null, notice: failure.message} : {trouble: failure.message});
  }
  reading = false;
  timer = setTimeout(page.refresh, readAgain ? 0 : POLL_MILLIS);
  page.render();
};

async function readAll() {
  const reads = Object.entries({status: {}, ...(!document.hidden && TABS[state.tab].reads())});
  // A round ends only with its last reply, even if an earlier one failed.
  const outcomes = await Promise.allSettled(reads.map(async ([name, parameters]) => {
    data[name] = await read(name, parameters);
  }));
  const failed = outcomes.find(outcome => outcome.status === 'rejected');
  if (failed) throw failed.reason;
  const now = performance.now();
  samples = [...samples.filter(sample => now - sample.time < RATE_MILLIS), {time: now, tick: data.status.tick}];
  if (state.tab === 'entities' || state.tab === 'resources') await readChanges();
}

function figures({tick, entities: alive, paused}) {
  const [first, last] = [samples[0], samples.at(-1)];
  const rate = samples.length > 1 && !paused ? Math.max(0, 1000 * (last.tick - first.tick) / (last.time - first.time)) : 0;
  const mode = state.trouble ? 'waiting' : state.at !== null ? 'history' : paused ? 'paused' : 'live';
  const figure = (id, value, label) => h('span', null, h('b', {id}, count(value)), label);
  return h('div.figures', null,
    state.at === null && figure('alive', alive, 'entities'),
    !paused && figure('rate', Math.round(rate), 'ticks/s'),
    h('span', null, 'tick', h('b', {id: 'tick'}, count(state.at ?? tick))),
    h('span.mode', {id: 'mode', class: mode}, mode));
}

document.addEventListener('keydown', event => {
  // Space belongs to a button that was reached by keyboard, and all keys to a field.
  const taken = event.target.matches('input:not([type=range]), select') || event.key === ' ' && event.target.matches('button:focus-visible');
  if (keys[event.key] && data.status && !taken && !event.altKey && !event.ctrlKey && !event.metaKey) {
    event.preventDefault();
    keys[event.key]();
  }
});

// A button that was clicked does not keep the focus, or space would press it again.
document.addEventListener('click', event => {
  if (event.detail > 0) event.target.closest('button')?.blur();
});

page.render();
page.refresh();
