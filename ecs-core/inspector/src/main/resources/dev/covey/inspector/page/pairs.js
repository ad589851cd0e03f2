// The pairs that the selected entity is in, at either end.
import {h} from './dom.js';
import {choose, data, editObstacle, page, post, turnTo} from './store.js';
import {card} from './values.js';
import {entityLink, pager} from './widgets.js';

// The fields by which an edit adds or removes a pair.
const [LINK, UNLINK] = ['+', '-'];
const addition = {type: null, target: ''};

export function pairs(id, tick) {
  const reply = data.pairs;
  if (reply?.of !== id || (reply.total === 0 && reply.types.length === 0)) return null;
  const obstacle = editObstacle();
  return h('section.pairs', {key: 'pairs'},
    h('div.heading', null, h('h3', null, 'Pairs'),
      reply.total > reply.pageSize && pager(reply.offset, reply, offset => turnTo('pairs', offset))),
    h('div.cards', null, reply.pairs.map(pair => card(pair.id, tick, pair.value, ends(pair, obstacle ?? pair.value.locked)))),
    adder(id, reply.types, obstacle));
}

function ends({id, direction, other, value}, obstacle) {
  return [
    h('span.direction', null, direction.toLowerCase()), entityLink(other),
    h('button.remove', {disabled: Boolean(obstacle), title: obstacle ?? 'Remove this pair', 'aria-label': 'Remove this pair',
      onclick: () => edit({id, type: value.type, field: UNLINK, value: ''})}, '×'),
  ];
}

function adder(id, types, obstacle) {
  addition.type ??= types[0]?.name;
  const disabled = Boolean(obstacle);
  const add = async () => {
    if (await edit({id, type: addition.type, field: LINK, value: addition.target})) addition.target = '';
    page.render();
  };
  return h('div.adder', {title: obstacle},
    h('select', {id: 'link-type', 'aria-label': 'Link type', disabled, value: addition.type,
      onchange: event => addition.type = event.target.value},
      types.map(({name, label}) => h('option', {value: name}, label))),
    h('input', {id: 'link-target', 'aria-label': 'Target', placeholder: 'to entity, such as 12:0', spellcheck: 'false', disabled,
      value: addition.target, oninput: event => addition.target = event.target.value,
      onkeydown: event => event.key === 'Enter' ? add() : undefined}),
    h('button.action', {id: 'link', disabled, onclick: add}, 'Add'));
}

async function edit(parameters) {
  const notice = await post('edit', parameters).then(() => null, refusal => refusal.message);
  choose({notice});
  return notice === null;
}
