// The tables and their memory.
import {h} from './dom.js';
import {data, narrow, state, turnTo} from './store.js';
import {bytes, chip, count, hue, pager, plural} from './widgets.js';

export const tables = {
  title: 'Tables',
  reads: () => ({tables: {at: state.at, offset: state.offsets.tables}}),
  render: () => h('div.pane.wide', null, data.tables && content(data.tables)),
};

function content(reply) {
  return [
    h('div.heading', null, h('h2', null, `${bytes(reply.bytes)} in ${plural(reply.total, 'table')}`),
      pager(state.offsets.tables, reply, offset => turnTo('tables', offset))),
    h('table.grid', null,
      h('tr', null, ['Components', 'Rows', 'Room for', 'Per row', 'Memory', 'By component'].map(name => h('th', null, name))),
      reply.tables.map(table => row(table, reply.tables[0].bytes))),
  ];
}

function row(table, largest) {
  const showEntities = () =>
    narrow({search: '', match: null, filter: new Map(table.columns.map(({name, label}) => [name, {label, wanted: true}]))});
  return h('tr', null,
    h('td', null, h(table.holds === 'PAIRS' ? 'div.wrap' : 'button.wrap', table.holds !== 'PAIRS' && {title: 'Show the entities that have these', onclick: showEntities},
      table.columns.map(column => chip(column.label)),
      table.columns.length === 0 && 'no components',
      table.leftOut > 0 && `and ${table.leftOut} more`,
      table.holds !== 'ENTITIES' && h('span.tag', null, table.holds.toLowerCase().replace('_', ' ')))),
    [count(table.entities), count(table.capacity), bytes(table.bytes / table.capacity), bytes(table.bytes)]
      .map(text => h('td', null, text)),
    h('td', null, h('div.stack', {style: `width: ${100 * table.bytes / largest}%`, title: 'Grey is the entity ids'},
      table.columns.map(column => h('i', {style: `${hue(column.label)}; width: ${100 * column.bytes / table.bytes}%`,
        title: `${column.label}: ${bytes(column.bytes)}`})))));
}
