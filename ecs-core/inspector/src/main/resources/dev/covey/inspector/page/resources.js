// What belongs to no entity.
import {changes, readChanges} from './changes.js';
import {h} from './dom.js';
import {data, state, turnTo} from './store.js';
import {card} from './values.js';
import {pager} from './widgets.js';

export const resources = {
  title: 'Resources',
  reads: () => ({resources: {at: state.at, offset: state.offsets.resources}}),
  follow: readChanges,
  render: () => [h('div.pane.wide', null, data.resources && content(data.resources)), changes()],
};

function content(reply) {
  return [
    h('div.heading', null, h('h2', null, 'Resources, states, inputs and locals'),
      pager(state.offsets.resources, reply, offset => turnTo('resources', offset))),
    h('div.cards.columns', null, reply.values.map(value => card('none', reply.tick, value))),
  ];
}
