// The figures that plugins publish, such as the network's bandwidth.
import {h} from './dom.js';
import {data, state} from './store.js';
import {bar, count, hint, leftOut, trend} from './widgets.js';

export const panels = {
  title: 'Panels',
  reads: () => ({panels: {at: state.at}}),
  render: () => h('div.pane.wide', null, data.panels && content(data.panels)),
};

function content(reply) {
  return [
    reply.panels.length === 0 && hint('No plugin has published figures. A networked game shows its bandwidth here.'),
    reply.panels.map(panel => h('section.panel', null,
      h('div.heading', null, h('h2', null, panel.title)),
      panel.failure ? h('p.error', null, panel.failure) : table(panel.title, panel.figures),
      panel.figures?.note && h('p.note', null, panel.figures.note),
      leftOut(panel.leftOut, 'row'))),
    leftOut(reply.leftOut, 'panel'),
  ];
}

function table(title, {subject, columns, rows, totals}) {
  const largest = columns.map((_, column) => Math.max(...rows.map(row => row.values[column]).filter(Number.isFinite)));
  const line = ({label, values}, isTotal) => h('tr', {class: isTotal && 'sum'}, h('td', null, label), values.map((value, column) =>
    h('td', null, value !== 'NaN' && h('div.figure', null,
      trend(`${title} ${label} ${column}`, state.at ?? data.status.tick, value), count(value), !isTotal && bar(value / largest[column])))));
  return h('table.grid', null,
    h('tr', null, h('th', null, subject), columns.map(name => h('th', null, name))),
    rows.map(row => line(row, false)), totals.map(row => line(row, true)));
}
