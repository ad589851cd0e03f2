// The tree of entities, and the components of the one that is selected.
import {changes} from './changes.js';
import {h} from './dom.js';
import {choose, data, select, state, turnTo} from './store.js';
import {card} from './values.js';
import {chip, count, entityLink, hint, hue, icon, leftOut, pager} from './widgets.js';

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
      open: [...state.open].map(([id, offset]) => `${id}@${offset}`),
    },
    ...(state.selected && {entity: {at: state.at, id: state.selected}}),
  }),
  render: () => [h('div.pane.tree', null, finder(), list()), h('div.pane.details', null, details()), changes()],
};

export function narrow(changed) {
  choose({...changed, tab: 'entities', offsets: {...state.offsets, entities: 0}});
}

function filtered(wanted) {
  return [...state.filter].filter(([, term]) => term.wanted === wanted).map(([name]) => name);
}

function setTerm(name, term) {
  term ? state.filter.set(name, term) : state.filter.delete(name);
  narrow({});
}

function finder() {
  const components = data.entities?.components ?? [];
  const add = ({target}) => {
    const chosen = components.find(component => component.name === target.value);
    target.blur();
    setTerm(chosen.name, {label: chosen.label, wanted: true});
  };
  return h('div.finder', null,
    h('input', {id: 'search', type: 'search', placeholder: 'Name or id', 'aria-label': 'Search by name or id', maxlength: 200,
      value: state.search, oninput: event => narrow({search: event.target.value})}),
    h('select', {id: 'filter', 'aria-label': 'Filter by component', value: '', onchange: add},
      h('option', {value: ''}, 'Component'),
      components.map(component => h('option', {value: component.name}, component.label))),
    state.filter.size > 0 && h('div.terms', null, [...state.filter].map(([name, term]) =>
      h('span.chip.term', {style: hue(term.label)},
        h('button', {title: 'Switch between with and without', onclick: () => setTerm(name, {...term, wanted: !term.wanted})},
          `${term.wanted ? 'with' : 'without'} ${term.label}`),
        h('button', {'aria-label': `Remove ${term.label}`, onclick: () => setTerm(name, null)}, '×')))));
}

function list() {
  const reply = data.entities;
  return reply && [
    h('div.rows', null,
      reply.rows.map(row => entityRow(row, reply)),
      reply.total === 0 && hint(reply.flat ? 'No entity matches.' : 'The world has no entities.'),
      reply.cut && hint('Too many rows are open to show them all. Close a branch.')),
    pager(state.offsets.entities, reply, offset => turnTo('entities', offset)),
  ];
}

function entityRow({entity, depth, children, components}, {flat, pageSize}) {
  const isBranch = children > 0 && !flat;
  const isOpen = isBranch && state.open.has(entity.id);
  const openAt = offset => {
    offset === null ? state.open.delete(entity.id) : state.open.set(entity.id, offset);
    choose({open: new Map([...state.open].slice(-MAX_OPEN_BRANCHES))});
  };
  return h('div.branch', {key: entity.id, style: `--depth: ${depth}`, 'data-id': entity.id},
    h('div.row', {class: entity.id === state.selected && 'selected'},
      h('button.twist', {disabled: !isBranch, 'aria-label': 'Children', 'aria-expanded': String(isOpen),
        onclick: () => openAt(isOpen ? null : 0)}, isBranch && icon('M5 3l6 5-6 5z')),
      h('button.pick', {onclick: () => select(entity.id)},
        entity.name && h('span.name', null, entity.name),
        h('span.id', null, entity.id),
        children > 0 && h('span.tag', {title: 'Children'}, count(children)),
        h('span.chips', null, components.map(chip)))),
    isOpen && (children > pageSize || state.open.get(entity.id) > 0)
      && pager(state.open.get(entity.id), {total: children, pageSize}, openAt));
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
  ];
}
