// A schedule as a graph: a row for each wave of systems that may overlap, and a line for each barrier.
import {h} from './dom.js';
import {choose, data, state} from './store.js';
import {bar, duration, hint, leftOut} from './widgets.js';

const NODE = {width: 330, height: 68};
const GAP = {x: 24, y: 28};
const MARGIN = {x: 70, y: 8};
const BARRIER_HEIGHT = 22;
const timings = new Map();

export const schedule = {
  title: 'Schedule',
  reads: () => ({schedule: {name: state.schedule}}),
  render: () => data.schedule && content(data.schedule),
};

function content(graph) {
  const systems = place(graph.systems).map(system => ({...system, nanos: recentNanos(graph.name, system)}));
  const total = systems.reduce((sum, system) => sum + (system.nanos ?? 0), 0);
  return [
    h('nav.pane.choices', null, graph.schedules.map(({name, label, simulation}) =>
      h('button', {class: name === graph.name && 'selected', title: name, onclick: () => choose({schedule: name})},
        label, !simulation && h('span.tag', null, 'presentation')))),
    h('div.pane.wide', null,
      h('div.heading', null, h('h2', null, `${duration(total)} per run`), h('span.id', null, 'added up over threads'),
        h('span.legend', null, h('i.ordered'), 'ordered by the game', h('i.contested'), 'by shared data')),
      systems.length === 0 ? hint('The app has no systems.') : drawing(systems, graph.arrows, total),
      leftOut(graph.leftOut, 'system')),
  ];
}

/** Returns the mean time of the runs since the reply before, smoothed so that it can be read. */
function recentNanos(scheduleName, {name, runs, totalNanos}) {
  const key = `${scheduleName} ${name}`;
  const known = timings.get(key);
  const old = known?.runs <= runs ? known : {runs: 0, totalNanos: 0, nanos: null};
  const mean = (totalNanos - old.totalNanos) / (runs - old.runs);
  const nanos = runs === old.runs ? old.nanos : 0.3 * mean + 0.7 * (old.nanos ?? mean);
  timings.set(key, {runs, totalNanos, nanos});
  return nanos;
}

function place(systems) {
  const waveOf = system => system.stage * 1e6 + system.wave;
  const waves = [...new Set(systems.map(waveOf))].sort((a, b) => a - b);
  const filled = waves.map(() => 0);
  return systems.map(system => {
    const row = waves.indexOf(waveOf(system));
    const x = MARGIN.x + filled[row]++ * (NODE.width + GAP.x);
    return {...system, row, x, y: MARGIN.y + row * (NODE.height + GAP.y) + system.stage * BARRIER_HEIGHT};
  });
}

function drawing(systems, arrows, total) {
  const width = Math.max(...systems.map(system => system.x)) + NODE.width + GAP.x;
  const stageEnds = new Map();
  systems.forEach(({stage, y}) => stageEnds.set(stage, Math.max(stageEnds.get(stage) ?? 0, y + NODE.height + GAP.y * 0.6)));
  const height = Math.max(...stageEnds.values()) + BARRIER_HEIGHT;
  return h('div.graph', {style: `min-width: ${width}px; height: ${height}px`},
    [...stageEnds.values()].map(y => h('div.barrier', {style: `top: ${y}px`}, 'barrier: commands apply')),
    h('svg', {width, height},
      h('defs', null, h('marker', {id: 'head', viewBox: '0 0 8 8', refX: 7, refY: 4, markerWidth: 5, markerHeight: 5, orient: 'auto'},
        h('path.head', {d: 'M0 0l8 4-8 4z'}))),
      essential(arrows).map(({from, to, contested}) =>
        h('path', {class: contested ? 'contested' : 'ordered', d: curve(systems[from], systems[to]), 'marker-end': 'url(#head)'},
          h('title', null, contested ? `Both use ${contested}` : 'Ordered by the game')))),
    systems.map(system => node(system, total)));
}

/** Leaves out the arrows of shared data that follow from others. */
function essential(arrows) {
  const above = new Map();
  return arrows.toSorted((a, b) => a.to - b.to || b.from - a.from).filter(({from, to, contested}) => {
    const known = above.get(to) ?? new Set();
    const implied = known.has(from);
    above.set(to, implied ? known : new Set([...known, from, ...above.get(from) ?? []]));
    return !implied || !contested;
  });
}

function curve(from, to) {
  if (to.row - from.row > 1 && from.x === to.x) {
    const [top, bottom] = [from.y + NODE.height / 2, to.y + NODE.height / 2];
    const bulge = from.x - Math.min(MARGIN.x, 20 + 10 * (to.row - from.row));
    return `M${from.x} ${top}C${bulge} ${top} ${bulge} ${bottom} ${to.x} ${bottom}`;
  }
  const [x1, y1] = [from.x + NODE.width / 2, from.y + NODE.height];
  const x2 = to.x + NODE.width / 2 + Math.sign(from.x - to.x) * NODE.width / 4;
  return `M${x1} ${y1}C${x1} ${y1 + GAP.y * 0.7} ${x2} ${to.y - GAP.y * 0.9} ${x2} ${to.y}`;
}

function node({name, label, split, threading, nanos, x, y}, total) {
  const kind = split ? 'split' : threading.includes('because') ? 'serial' : 'once';
  return h('div.node', {class: kind, title: `${name}\n${threading}`,
    style: `left: ${x}px; top: ${y}px; width: ${NODE.width}px; height: ${NODE.height}px`},
  h('header', null, h('h3', null, label), h('span.time', null, nanos === null ? 'not run' : duration(nanos))),
  bar(nanos / total), h('p', null, threading));
}
