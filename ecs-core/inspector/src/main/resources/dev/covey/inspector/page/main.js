// Draws the page, and keeps asking the game for what is on show.
import {h, patch} from './dom.js';
import {entities} from './entities.js';
import {notices} from './notices.js';
import {panels} from './panels.js';
import {resources} from './resources.js';
import {schedule} from './schedule.js';
import {choose, data, page, read, recall, remember, state} from './store.js';
import {tables} from './tables.js';
import {texts} from './texts.js';
import {keys, timeline, withinHistory} from './timeline.js';
import {count} from './widgets.js';

const POLL_MILLIS = 250;
const RATE_MILLIS = 2000;
const GONE = 410;
const TABS = {entities, resources, tables, schedule, panels, texts};

let samples = [];
let reading = false;
let readAgain = false;
let timer;

page.render = () => patch(document.body, [
  h('header.top', null,
    h('img', {src: 'icon.svg', alt: ''}), h('h1', null, 'Covey'),
    h('nav', null, Object.entries(TABS).map(([tab, {title}]) => title &&
      h('button', {id: `tab-${tab}`, class: tab === state.tab && 'selected', onclick: () => choose({tab, notice: null})}, title))),
    data.status && figures(data.status)),
  h('main', {key: state.tab, class: state.trouble && 'stale'}, data.status && TABS[state.tab].render()),
  notices(),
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
    Object.assign(state, {trouble: null, gone: false});
  } catch (failure) {
    // A tick that has been undone is no trouble: the next round shows one that there is.
    readAgain ||= failure.status === GONE && state.at !== null;
    Object.assign(state, failure.status === GONE ? {at: null} : {trouble: failure.message, gone: failure.gone});
    samples = [];
  }
  reading = false;
  timer = setTimeout(page.refresh, readAgain ? 0 : POLL_MILLIS);
  page.render();
};

async function readAll() {
  const tab = TABS[state.tab];
  const reads = Object.entries({status: {}, ...(!document.hidden && data.status && tab.reads())});
  readAgain ||= !data.status && !state.trouble;
  // A round ends only with its last reply, even if an earlier one failed.
  const outcomes = await Promise.allSettled(reads.map(async ([name, parameters]) => {
    data[name] = await read(name, parameters);
  }));
  const failed = outcomes.find(outcome => outcome.status === 'rejected');
  if (failed) throw failed.reason;
  if (state.at !== null) state.at = withinHistory(state.at);
  const now = performance.now();
  samples = [...samples.filter(sample => now - sample.time < RATE_MILLIS), {time: now, tick: data.status.tick}];
  await tab.follow?.();
}

function figures({tick, entities: alive, paused, failure}) {
  const [first, last] = [samples[0], samples.at(-1)];
  const rate = samples.length > 1 && !paused ? Math.max(0, 1000 * (last.tick - first.tick) / (last.time - first.time)) : 0;
  const mode = state.gone ? 'ended' : state.trouble ? 'waiting'
    : state.at !== null ? 'history' : failure ? 'failed' : paused ? 'paused' : 'live';
  const figure = (id, value, label) => h('span', null, h('b', {id}, count(value)), label);
  return h('div.figures', null,
    state.at === null && figure('alive', alive, 'entities'),
    mode === 'live' && figure('rate', Math.round(rate), 'ticks/s'),
    h('span', null, 'tick', h('b', {id: 'tick'}, count(state.at ?? tick))),
    h('span.mode', {id: 'mode', class: mode}, mode));
}

document.addEventListener('keydown', event => {
  // Space belongs to a button that was reached by keyboard, and all keys to a field.
  const taken = event.target.matches('input:not([type=range]), select, textarea') || event.key === ' ' && event.target.matches(':is(button:not(.pick), summary):focus-visible');
  if (keys[event.key] && data.status && !state.trouble && !taken && !event.altKey && !event.ctrlKey && !event.metaKey) {
    event.preventDefault();
    keys[event.key]();
  }
});

// A button that was clicked does not keep the focus, or space would press it again. A row does, for the arrow keys.
document.addEventListener('click', event => {
  if (event.detail > 0) event.target.closest('button:not(.pick)')?.blur();
});

addEventListener('pagehide', remember);

recall();
page.render();
page.refresh();
