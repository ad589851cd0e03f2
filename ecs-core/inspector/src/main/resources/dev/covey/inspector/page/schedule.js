// A schedule as a graph: a row for each wave of systems that may overlap, and a line for each barrier.
import {h} from './dom.js';
import {choose, data, state} from './store.js';
import {bar, duration, hint, leftOut, plural} from './widgets.js';

const NODE = {width: 330, height: 68};
const GAP = {x: 24, y: 28};
const MARGIN = {x: 70, y: 8};
const BARRIER_HEIGHT = 22;

export const schedule = {
  title: 'Schedule',
  reads: () => ({schedule: {at: state.at, name: state.schedule}}),
  render: () => data.schedule && content(data.schedule),
};

function content(graph) {
  const systems = place(graph.systems).map(system => ({...system, nanos: system.runs > 0 ? system.totalNanos / system.runs : null}));
  const total = systems.reduce((sum, system) => sum + (system.nanos ?? 0), 0);
  return [
    h('nav.pane.choices', null, graph.schedules.map(({name, label, simulation}) =>
      h('button', {class: name === graph.name && 'selected', title: name, onclick: () => choose({schedule: name})},
        label, !simulation && h('span.tag', null, 'presentation')))),
    h('div.pane.wide', null,
      ranking(graph),
      h('div.heading', null, h('h2', null, total > 0 ? `${duration(total)} per run` : 'Order'), total > 0 && h('span.id', null, 'added up over threads'),
        h('span.legend', null, h('i.ordered'), 'ordered by the game', h('i.contested'), 'by shared data')),
      systems.length === 0 ? hint('The app has no systems.') : drawing(systems, graph, total),
      leftOut(graph.leftOut, 'system')),
  ];
}

function ranking({costliest, ticks}) {
  const span = state.at === null ? `per tick, over the last ${plural(ticks, 'tick')}` : 'in this tick';
  return h('section.panel.ranking', null,
    h('div.heading', null, h('h2', null, 'Costliest systems'), ticks > 0 && h('span.id', null, span)),
    costliest.length === 0
      ? h('p.note', null, state.at === null ? 'Systems are timed from the next tick on.' : 'This tick was not timed.')
      : h('table.grid', null, costliest.map(({label, schedule: home, nanos, share}) => h('tr', null,
        h('td', null, label),
        h('td', null, h('button.link', {onclick: () => choose({schedule: home.name})}, home.label)),
        h('td', null, duration(nanos)), h('td', null, `${Math.round(100 * share)}%`), h('td.share', null, bar(share))))));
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

function drawing(systems, {arrows, ticks}, total) {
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
    systems.map(system => node(system, total, ticks)));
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

function node({name, label, split, threading, hasRun, nanos, x, y}, total, ticks) {
  const untimed = !hasRun ? 'not run' : ticks > 0 ? 'ran earlier' : 'has run';
  const kind = split ? 'split' : threading.includes('because') ? 'serial' : 'once';
  return h('div.node', {class: kind, title: `${name}\n${threading}`,
    style: `left: ${x}px; top: ${y}px; width: ${NODE.width}px; height: ${NODE.height}px`},
  h('header', null, h('h3', null, label), h('span.time', null, nanos === null ? untimed : duration(nanos))),
  bar(nanos / total), h('p', null, threading));
}
