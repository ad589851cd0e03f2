// What needs the user's attention: a failure of the game, a refusal, or a question.
import {h} from './dom.js';
import {choose, command, data, state} from './store.js';
import {rewindTo} from './timeline.js';
import {count} from './widgets.js';

export function notices() {
  const {question} = state;
  return h('div.notices', {role: 'status'},
    data.status?.failure && failure(data.status),
    state.trouble && h('div.notice', null, h('p.error', null, state.trouble)),
    state.notice && h('div.notice', null, h('p.error', null, state.notice),
      h('button.action', {id: 'dismiss', onclick: () => choose({notice: null})}, 'Dismiss')),
    question && !state.trouble && h('div.notice.question', null, h('p', null, question.text),
      h('button.action', {id: 'decline', onclick: () => choose({question: null})}, 'Cancel'),
      h('button.action', {id: 'agree', onclick: question.act}, question.answer)),
    data.status?.dictated && h('div.notice', null, h('p', null, `Read only. ${data.status.dictated}`)));
}

function failure({failure: {report, beforeEdit}, history}) {
  const newest = history.ticks > 0 ? history.oldest + history.ticks - 1 : undefined;
  const rewind = (id, tick, why) => tick !== undefined &&
    h('button.action.primary', {id, onclick: () => rewindTo(tick)}, `Rewind to tick ${count(tick)}, before ${why}`);
  return h('div.notice.failure', {key: 'failure'},
    h('details', null, h('summary.error', null, report.message), h('pre', null, report.stack.join('\n'))),
    !state.gone && [
      rewind('undo-edit', beforeEdit, 'your edit'),
      newest !== beforeEdit && rewind('undo-failure', newest, 'the failure'),
      h('button.action', {id: 'fail', title: 'The game gets the exception, which will probably end it', onclick: () => command('fail')},
        'Let it through'),
    ]);
}
