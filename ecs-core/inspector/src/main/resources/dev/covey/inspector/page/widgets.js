// Small parts that several views share.
import {h} from './dom.js';
import {page, select, state} from './store.js';

const TREND_POINTS = 60;
const MAX_TRENDS = 5000;
const trends = new Map();
let keyIsDown = false;

export function count(number) {
  return typeof number === 'number'
    ? number.toLocaleString('en-US', {maximumFractionDigits: Math.abs(number) < 100 ? 2 : 0})
    : number;
}

export function plural(number, one, many = `${one}s`) {
  return `${count(number)} ${number === 1 ? one : many}`;
}

export function bytes(number) {
  return scaled(number, 1024, ['B', 'KiB', 'MiB', 'GiB']);
}

export function duration(nanos) {
  return scaled(nanos, 1000, ['ns', 'µs', 'ms', 's']);
}

function scaled(number, step, units) {
  const power = Math.min(units.length - 1, Math.floor(Math.log(Math.max(1, number)) / Math.log(step)));
  const value = number / step ** power;
  return `${value.toFixed(power > 0 && value < 100 ? 1 : 0)} ${units[power]}`;
}

/** Gives a name the same colour wherever it appears. */
export function hue(name) {
  return `--hue: ${[...name].reduce((hash, letter) => (hash * 151 + letter.codePointAt(0) * 47) % 359, 7)}`;
}

export function chip(label) {
  return h('span.chip', {style: hue(label)}, label);
}

export function icon(shape) {
  return h('svg.icon', {viewBox: '0 0 16 16', 'aria-hidden': 'true'}, h('path', {d: shape}));
}

export function entityLink({id, name}) {
  return h('button.link', {onclick: () => select(id), title: id}, name || id);
}

/**
 * A list that acts on what is picked. A closed list changes its value with each arrow key or letter, so a value that was reached
 * that way waits for Enter.
 */
export function picker(key, attributes, options, pick) {
  const browsed = () => state.browsing?.key === key ? state.browsing.value : null;
  const browse = value => {
    state.browsing = value === null ? null : {key, value};
    page.render();
  };
  const finish = value => {
    state.browsing = null;
    pick(value);
  };
  return h('select', {
    ...attributes,
    class: browsed() !== null && 'held',
    value: browsed() ?? attributes.value,
    onkeydown: event => {
      if (event.key === 'Enter' && browsed() !== null) {
        event.preventDefault();
        finish(browsed());
      } else if (event.key === 'Escape') {
        browse(null);
      }
      // These open the list, which then takes the keys for itself.
      keyIsDown = !['Enter', ' ', 'F4'].includes(event.key) && !event.altKey;
    },
    onkeyup: () => keyIsDown = false,
    onpointerdown: () => keyIsDown = false,
    onchange: ({target}) => keyIsDown ? browse(target.value) : finish(target.value),
    onblur: () => {
      keyIsDown = false;
      if (browsed() !== null) state.browsing = null;
    },
  }, options.map(([value, label]) => h('option', {value}, label)));
}

export function bar(fraction) {
  return h('span.bar', null, h('i', {style: `width: ${Math.max(0, Math.min(1, fraction || 0)) * 100}%`}));
}

export function hint(...text) {
  return h('p.hint', null, text);
}

export function leftOut(number, noun) {
  return number > 0 && hint(`Too many to show: ${plural(number, noun)} left out.`);
}

export function pager(offset, {total, pageSize}, turn, tabindex) {
  const last = Math.max(0, Math.ceil(total / pageSize) - 1) * pageSize;
  const button = (title, label, target, disabled) =>
    h('button', {title, 'aria-label': title, disabled, tabindex, onclick: () => turn(target)}, label);
  return h('div.pager', null,
    h('span', null, offset < total
      ? `${count(offset + 1)}–${count(Math.min(total, offset + pageSize))} of ${count(total)}`
      : `none of ${count(total)}`),
    button('First page', '«', 0, offset === 0),
    button('Previous page', '‹', Math.max(0, Math.min(last, offset - pageSize)), offset === 0),
    button('Next page', '›', offset + pageSize, offset + pageSize >= total),
    button('Last page', '»', last, offset + pageSize >= total));
}

/** Notes a number's value at a tick, and draws the values that the page has seen up to that tick. */
export function trend(key, tick, value) {
  if (trends.size > MAX_TRENDS) trends.clear();
  let points = trends.get(key) ?? [];
  if (Number.isFinite(value) && !(points.at(-1)?.tick >= tick)) {
    points = [...points.slice(1 - TREND_POINTS), {tick, value}];
    trends.set(key, points);
  }
  const values = points.filter(point => point.tick <= tick).map(point => point.value);
  return h('svg.trend', {viewBox: '0 0 100 20', preserveAspectRatio: 'none', 'aria-hidden': 'true'},
    Math.min(...values) < Math.max(...values) && h('polyline', {points: outline(values)}));
}

export function forgetTrends() {
  trends.clear();
}

/** Fits values into a box of 100 by 20. */
export function outline(values) {
  const low = Math.min(...values);
  const range = Math.max(...values) - low;
  return values
    .map((value, i) => `${100 * i / Math.max(1, values.length - 1)},${range ? 18 - 16 * (value - low) / range : 10}`)
    .join(' ');
}
