// Which fields the tick on show changed.
import {h} from './dom.js';
import {data, page, read, state} from './store.js';
import {chip, count, entityLink, hint, leftOut} from './widgets.js';

const unfolded = new Set();
let compared = null;

/** Comparing two ticks takes a pass over the world, so it is done once per tick, and only for a tick that stays on show. */
export async function readChanges() {
  const {tick, paused, history} = data.status;
  const at = state.at ?? (paused ? tick : null);
  const wanted = at === null ? null : `${at} ${history.epoch} ${history.ticks > 1 && at > history.oldest}`;
  if (wanted !== compared) {
    data.changes = wanted && await read('changes', {at}).catch(refusal => {
      if (refusal.status !== 410) throw refusal;
      return {tick: at, failure: refusal.message};
    });
    compared = wanted;
  }
}

export function changes() {
  const reply = data.changes;
  return h('aside.pane.changes', null,
    h('div.heading', null, h('h2', null, reply ? `Tick ${count(reply.tick)} changed` : 'Changes')),
    !reply ? hint('Pause, step or drag the timeline to see which fields a tick changed.')
      : reply.failure ? hint(reply.failure)
      : [reply.lines.map(line), leftOut(reply.leftOut, 'line')]);
}

function line({what, type, field, count: total, examples}) {
  const key = `${what} ${type} ${field}`;
  const shown = unfolded.has(key) || what !== 'CHANGED' ? examples : examples.slice(0, 1);
  const toggle = () => {
    unfolded.delete(key) || unfolded.add(key);
    page.render();
  };
  return h('div.change', {key, class: what.toLowerCase()},
    h('button.summary', {onclick: toggle, 'aria-expanded': String(unfolded.has(key))},
      what !== 'CHANGED' && h('span.verb', null, what.toLowerCase()),
      type && chip(type), h('span.name', null, field), h('span.total', null, count(total))),
    h('div.examples', null, shown.map(example)));
}

function example({entity, target, was, now}) {
  return h('div.example', null,
    entity && entityLink(entity),
    target && ['to', entityLink(target)],
    was !== undefined && h('span.values', {title: `${was} → ${now}`},
      was === now ? 'changed' : [was, ' → ', h('span.new', null, now)]));
}
