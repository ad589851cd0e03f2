// The tree of entities, and the components of the one that is selected.
import {changes, readChanges} from './changes.js';
import {h} from './dom.js';
import {pairs} from './pairs.js';
import {choose, data, narrow, select, state, turnTo} from './store.js';
import {card} from './values.js';
import {chip, count, entityLink, hint, hue, icon, leftOut, pager, picker} from './widgets.js';

const MAX_OPEN_BRANCHES = 64;

export const entities = {
  title: 'Entities',
  reads: () => ({
    entities: {
      at: state.at,
      offset: state.offsets.entities,
      search: state.search,
      with: filtered(true),
      without: filtered(false),
      ...(state.match && {of: state.match.type, field: state.match.fields, is: state.match.texts}),
      open: [...state.open].map(([id, offset]) => `${id}@${offset}`),
    },
    ...(state.selected && {
      entity: {at: state.at, id: state.selected},
      pairs: {at: state.at, id: state.selected, offset: state.offsets.pairs},
    }),
  }),
  follow: readChanges,
  render: () => [h('div.pane.tree', null, finder(), list()), h('div.pane.details', null, details()), changes()],
};

function filtered(wanted) {
  return [...state.filter].filter(([, term]) => term.wanted === wanted).map(([name]) => name);
}

function setTerm(name, term) {
  term ? state.filter.set(name, term) : state.filter.delete(name);
  narrow({});
}

function finder() {
  const components = data.entities?.components ?? [];
  const add = name => {
    const chosen = components.find(component => component.name === name);
    setTerm(name, chosen && {label: chosen.label, wanted: true});
  };
  return h('div.finder', null,
    h('input', {id: 'search', type: 'search', placeholder: 'Name or id', 'aria-label': 'Search by name or id', maxlength: 200,
      value: state.search, oninput: event => narrow({search: event.target.value})}),
    picker('filter', {id: 'filter', 'aria-label': 'Filter by component', title: 'Pick a component, or press Enter on it', value: ''},
      [['', 'Component'], ...components.map(({name, label}) => [name, label])], add),
    (state.filter.size > 0 || state.match) && h('div.terms', null, state.match && matchTerm(state.match), [...state.filter].map(([name, term]) =>
      h('span.chip.term', {style: hue(term.label)},
        h('button', {title: 'Switch between with and without', onclick: () => setTerm(name, {...term, wanted: !term.wanted})},
          `${term.wanted ? 'with' : 'without'} ${term.label}`),
        h('button', {'aria-label': `Remove ${term.label}`, onclick: () => setTerm(name, null)}, '×')))));
}

function matchTerm({label, description}) {
  return h('span.chip.term.match', {style: hue(label)}, h('span.name', {title: description}, description),
    h('button', {'aria-label': `Remove ${description}`, onclick: () => narrow({match: null})}, '×'));
}

function list() {
  const reply = data.entities;
  if (!reply) return null;
  // Tab stops at one row only, and nothing follows the rows, so the next stop is among that entity's values.
  const current = reply.rows.find(row => row.entity.id === state.selected) ?? reply.rows[0];
  return [
    pager(state.offsets.entities, reply, offset => turnTo('entities', offset)),
    h('div.rows', {onkeydown: moveSelection},
      reply.rows.map(row => entityRow(row, reply, row === current ? null : -1)),
      reply.total === 0 && hint(reply.flat ? 'No entity matches.' : 'The world has no entities.'),
      reply.cut && hint('Too many rows are open to show them all. Close a branch.')),
  ];
}

function moveSelection(event) {
  const row = event.target.closest('.branch');
  const rows = [...event.currentTarget.querySelectorAll('.branch')];
  const next = rows[{ArrowUp: rows.indexOf(row) - 1, ArrowDown: rows.indexOf(row) + 1, Home: 0, End: rows.length - 1}[event.key]];
  if (next) {
    event.preventDefault();
    next.querySelector('.pick').focus();
    select(next.dataset.id);
  }
}

function entityRow({entity, depth, children, components}, {flat, pageSize}, tabindex) {
  const isBranch = children > 0 && !flat;
  const isOpen = isBranch && state.open.has(entity.id);
  const openAt = offset => {
    offset === null ? state.open.delete(entity.id) : state.open.set(entity.id, offset);
    choose({open: new Map([...state.open].slice(-MAX_OPEN_BRANCHES))});
  };
  return h('div.branch', {key: entity.id, style: `--depth: ${depth}`, 'data-id': entity.id},
    h('div.row', {class: entity.id === state.selected && 'selected'},
      h('button.twist', {disabled: !isBranch, tabindex, 'aria-label': 'Children', 'aria-expanded': String(isOpen),
        onclick: () => openAt(isOpen ? null : 0)}, isBranch && icon('M5 3l6 5-6 5z')),
      h('button.pick', {tabindex, onclick: () => select(entity.id)},
        entity.name && h('span.name', null, entity.name),
        h('span.id', null, entity.id),
        children > 0 && h('span.tag', {title: 'Children'}, count(children)),
        h('span.chips', null, components.map(chip)))),
    isOpen && (children > pageSize || state.open.get(entity.id) > 0)
      && pager(state.open.get(entity.id), {total: children, pageSize}, openAt, tabindex));
}

function details() {
  const reply = data.entity;
  if (!state.selected || !reply) {
    return hint('Pick an entity to see its components. To edit a field, type in it and press Enter.');
  }
  const {id, name} = reply.entity;
  return [
    h('div.heading', null,
      reply.ancestors.toReversed().map(ancestor => [entityLink(ancestor), h('span.id', null, '/')]),
      h('h2', null, name || 'Entity'), h('span.id', null, id)),
    !reply.alive && hint(`It is not alive at tick ${count(reply.tick)}.`),
    h('div.cards', null, reply.values.map(value => card(id, reply.tick, value))),
    leftOut(reply.leftOut, 'component'),
    reply.alive && pairs(id, reply.tick),
  ];
}
