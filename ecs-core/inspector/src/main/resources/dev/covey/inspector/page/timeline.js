// Pausing, stepping, and scrubbing through the history.
import {h} from './dom.js';
import {choose, command, data, state} from './store.js';
import {bytes, count, forgetTrends, icon, outline, plural} from './widgets.js';

const PLAY = 'M4 2l10 6-10 6z';
const PAUSE = 'M3 2h4v12H3zM9 2h4v12H9z';
const BACK = 'M3 3h2v10H3zM13 3v10L6 8z';
const FORWARD = 'M11 3h2v10h-2zM3 3v10l7-5z';
let pausing = null;

export const keys = {' ': togglePause, ArrowLeft: back, ArrowRight: forward};

export function timeline() {
  const {paused, mayPause, dictated, tick, history, failure} = data.status;
  const shown = state.at ?? tick;
  const button = (id, title, shape, onclick, disabled) => h('button', {id, title, 'aria-label': title, onclick, disabled}, icon(shape));
  return h('footer', null, h('fieldset', {disabled: Boolean(state.trouble)},
    h('div.transport', null,
      button('back', 'A tick back (←)', BACK, back, history.ticks === 0 || shown <= history.oldest),
      button('pause', !mayPause ? dictated : paused ? 'Resume (space)' : 'Pause (space)', paused ? PLAY : PAUSE, togglePause, !mayPause || Boolean(failure)),
      button('step', 'A tick on (→)', FORWARD, forward, (!mayPause || Boolean(failure)) && state.at === null)),
    h('div.scrubber', null, history.ticks > 1 ? scrubber(history, shown) : h('p.hint', null, whyEmpty(history))),
    h('div.actions', null,
      h('button', {id: 'rewind', disabled: state.at === null || Boolean(dictated), onclick: () => rewindTo(state.at),
        title: dictated ?? 'Put the game back to this tick, and forget the later ones'}, 'Rewind here'),
      h('button', {id: 'present', disabled: state.at === null, onclick: () => choose({at: null})}, 'Present'),
      h('button', {id: 'record', 'aria-pressed': String(history.recording), title: 'Keep a snapshot of each tick',
        disabled: Boolean(failure), onclick: toggleRecording}, 'Record'))));
}

/** Returns the nearest tick that the history has, or null for the present. A running game drops its oldest tick all the time. */
export function withinHistory(wanted) {
  const {tick, history} = data.status;
  const nearest = Math.max(wanted, history.oldest);
  return history.ticks > 0 && nearest < tick ? nearest : null;
}

export async function rewindTo(tick) {
  await command('rewind', {at: tick});
  forgetTrends();
  if (state.notice === null) choose({at: null, draft: null});
}

function toggleRecording() {
  const {recording, ticks} = data.status.history;
  const act = () => command('record', {on: recording ? 0 : 1});
  recording && ticks > 1
    ? choose({question: {text: 'Stopping the recording forgets the history.', answer: 'Stop and forget', act}})
    : act();
}

function scrubber({oldest, ticks, entities, bytes: used, maxBytes}, shown) {
  const newest = oldest + ticks - 1;
  return [
    h('svg', {viewBox: '0 0 100 20', preserveAspectRatio: 'none', 'aria-hidden': 'true'},
      h('polygon', {points: `0,20 ${outline(entities)} 100,20`}), h('polyline', {points: outline(entities)})),
    h('input', {id: 'scrub', type: 'range', 'aria-label': 'Tick', title: 'The line is the number of entities', min: oldest, max: newest,
      value: shown, onpointerdown: pauseToLook, oninput: event => lookAt(Number(event.target.value))}),
    h('div.scale', null, h('span', null, count(oldest)),
      h('span.memory', null, `${plural(ticks, 'tick')} in ${bytes(used)} of ${bytes(maxBytes)}`), h('span', null, count(newest))),
  ];
}

function whyEmpty({obstacle, recording}) {
  return obstacle ?? (recording ? 'The history starts with the next tick.' : 'Press Record to keep ticks for scrubbing.');
}

function pauseToLook() {
  if (!data.status.paused && data.status.mayPause) {
    pausing ??= command('pause').finally(() => pausing = null);
  }
  return pausing;
}

function lookAt(tick) {
  pauseToLook();
  choose({at: withinHistory(tick), draft: null, notice: null});
}

function togglePause() {
  state.at = null;
  command(data.status.paused ? 'resume' : 'pause');
}

async function back() {
  await pauseToLook();
  lookAt((state.at ?? data.status.tick) - 1);
}

function forward() {
  state.at === null ? command('step', {ticks: 1}) : lookAt(state.at + 1);
}
