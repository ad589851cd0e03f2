// The texts that plugins offer for editing, such as definitions.
import {h} from './dom.js';
import {choose, data, editObstacle, page, postText, read, state} from './store.js';
import {hint, leftOut} from './widgets.js';

let chosenTitle = null;
/** The text as the game has it, with its key and version. */
let loaded = null;
let applied = null;

export const texts = {
  get title() {
    const titles = data.status?.texts ?? [];
    return titles.length > 1 ? 'Texts' : titles[0];
  },
  reads: () => title() === undefined ? {} : {texts: {...target(), search: state.textSearch}},
  follow: load,
  render: () => title() === undefined ? hint('No plugin offers texts.')
    : state.at !== null ? hint('The history does not keep these texts. Press Present to see them.')
    : data.texts && [h('nav.pane.choices.names', null, names(data.texts)), h('div.pane.wide.editor', null, editor(data.texts))],
};

function title() {
  return data.status.texts.find(each => each === chosenTitle) ?? data.status.texts[0];
}

function target(name = state.textName) {
  return {title: title(), name};
}

function keyOf(name) {
  return JSON.stringify(target(name));
}

/** A text may be long, so it is fetched only when its version has changed. */
async function load() {
  const [key, version] = [keyOf(), data.texts?.version];
  if (version !== undefined && (loaded?.key !== key || loaded.version !== version)) {
    loaded = {key, version, text: await read('text', target())};
  }
}

function open(textName) {
  data.texts.version = undefined;
  choose({textName});
}

function names(reply) {
  return [
    data.status.texts.length > 1 && data.status.texts.map(each =>
      h('button.group', {class: each === title() && 'selected', onclick: () => {
        chosenTitle = each;
        open(null);
      }}, each)),
    h('input', {type: 'search', placeholder: 'Name', 'aria-label': 'Search by name', maxlength: 200, value: state.textSearch,
      oninput: event => choose({textSearch: event.target.value})}),
    reply.names.map(name => h('button', {class: name === state.textName && 'selected', 'data-name': name, onclick: () => open(name)},
      name, state.textDrafts.has(keyOf(name)) && h('span.tag', null, 'edited'))),
    leftOut(reply.leftOut, 'name'),
  ];
}

function editor({problems}) {
  const key = keyOf();
  if (loaded?.key !== key) {
    return [hint('Pick a text to see and edit it.'), errors(problems)];
  }
  const draft = state.textDrafts.get(key);
  const obstacle = editObstacle();
  const keep = ({target: {value}}) => {
    state.textDrafts.set(key, {version: loaded.version, errors: [], ...state.textDrafts.get(key), text: value});
    page.render();
  };
  const revert = () => {
    state.textDrafts.delete(key);
    page.render();
  };
  return [
    h('div.heading', null, h('h2', null, state.textName),
      h('span.id', {id: 'text-state'}, draft ? 'not applied' : applied === key ? 'accepted' : ''),
      h('button.action', {id: 'revert', disabled: !draft, onclick: revert}, 'Revert'),
      h('button.action.primary', {id: 'apply', disabled: !draft || Boolean(obstacle), title: obstacle ?? 'Ctrl+Enter', onclick: apply}, 'Apply')),
    h('textarea', {key, 'aria-label': state.textName, spellcheck: 'false', wrap: 'off', readonly: Boolean(obstacle), oninput: keep,
      value: draft?.text ?? loaded.text.replace(/\r\n?/g, '\n'),
      onkeydown: event => event.key === 'Enter' && (event.ctrlKey || event.metaKey) && draft && !obstacle ? apply() : undefined}),
    errors([...draft?.errors ?? [], ...problems]),
  ];
}

function errors(lines) {
  return lines.length > 0 && h('div.errors', {role: 'alert'}, lines.map(line => h('p.error', null, line)));
}

async function apply() {
  const key = keyOf();
  const {text, version} = state.textDrafts.get(key);
  // A text area turns every line ending into a line feed.
  const sent = loaded.text.includes('\r\n') ? text.replaceAll('\n', '\r\n') : text;
  const outcome = await postText('write', {...target(), version}, sent).catch(refusal => ({errors: [refusal.message]}));
  const draft = state.textDrafts.get(key);
  if (outcome.errors.length > 0) {
    if (draft) draft.errors = outcome.errors;
  } else {
    applied = key;
    // What was typed while the game was answering goes on from the text that it took.
    draft?.text === text ? state.textDrafts.delete(key) : draft && Object.assign(draft, {version: outcome.version, errors: []});
    if (loaded.key === key) loaded = {key, version: outcome.version, text: sent};
  }
  choose({});
}
