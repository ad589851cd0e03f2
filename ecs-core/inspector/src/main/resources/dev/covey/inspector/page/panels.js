// The figures that plugins publish, such as the network's bandwidth.
import {h} from './dom.js';
import {data} from './store.js';
import {bar, count, hint, leftOut, trend} from './widgets.js';

export const panels = {
  title: 'Panels',
  reads: () => ({panels: {}}),
  render: () => h('div.pane.wide', null, data.panels && content(data.panels)),
};

function content(reply) {
  return [
    reply.panels.length === 0 && hint('No plugin has published figures. A networked game shows its bandwidth here.'),
    reply.panels.map(panel => h('section.panel', null,
      h('div.heading', null, h('h2', null, panel.title)),
      panel.failure ? h('p.error', null, panel.failure) : table(panel.title, panel.figures),
      leftOut(panel.leftOut, 'row'))),
    leftOut(reply.leftOut, 'panel'),
  ];
}

function table(title, {subject, columns, rows}) {
  const largest = columns.map((_, column) => Math.max(...rows.map(row => row.values[column]).filter(Number.isFinite)));
  return h('table.grid', null,
    h('tr', null, h('th', null, subject), columns.map(name => h('th', null, name))),
    rows.map(({label, values}) => h('tr', null, h('td', null, label), values.map((value, column) =>
      h('td', null, h('div.figure', null,
        trend(`${title} ${label} ${column}`, data.status.tick, value), count(value), bar(value / largest[column])))))));
}
