// What the user has chosen, what the game last answered, and the calls between the two.

// The answer of another game, which has taken over the port.
const FORBIDDEN = 403;

export const state = {
  tab: 'entities',
  /** The tick of the history that is on show, or null for the present. */
  at: null,
  selected: null,
  search: '',
  /** For each component in the filter, whether entities must have it or lack it. */
  filter: new Map(),
  /** The value of an index that entities must have: its type, fields, their texts, and a label. */
  match: null,
  /** For each open branch, where its page of children starts. */
  open: new Map(),
  offsets: {entities: 0, pairs: 0, resources: 0, tables: 0},
  schedule: '',
  /** The field that is being typed in, or whose edit was refused: its key, text and message. */
  draft: null,
  /** The list that is being gone through with the keys: its key, and the value that Enter would pick. */
  browsing: null,
  /** The name of the offered text that is on show, and a part of the names to list. */
  textName: null,
  textSearch: '',
  /** For each offered text with changes that the game has not taken: the text, the version that it began as, and its errors. */
  textDrafts: new Map(),
  notice: null,
  /** What the user is asked before something is lost: the text, the label of the answer that agrees, and what that does. */
  question: null,
  /** Why the latest round of reads failed, and whether that is because the game has gone. */
  trouble: null,
  gone: false,
};

const REMEMBERED = ['tab', 'at', 'selected', 'search', 'filter', 'match', 'open', 'offsets', 'schedule', 'textName', 'textSearch', 'textDrafts'];

/** Keeps the user's choices for a reload. The path holds the token, so another game does not get them. */
export function remember() {
  sessionStorage.setItem(location.pathname,
    JSON.stringify(REMEMBERED.map(name => [name, state[name] instanceof Map ? [...state[name]] : state[name]])));
}

export function recall() {
  for (const [name, value] of JSON.parse(sessionStorage.getItem(location.pathname) ?? '[]')) {
    state[name] = state[name] instanceof Map ? new Map(value) : value;
  }
}

/** Returns why nothing can be edited now, if that is so. */
export function editObstacle() {
  if (state.gone) return state.trouble;
  if (data.status.failure) return 'The game has failed. Rewind it first.';
  return data.status.dictated ?? (state.at === null ? null : 'This is the past. Rewind to it to edit it.');
}

/** The latest reply to each kind of read. */
export const data = {};

/** Set by the page's main loop. */
export const page = {render() {}, refresh() {}};

/** Applies a choice, shows it at once, and asks the game for what follows from it. */
export function choose(changes) {
  Object.assign(state, changes);
  page.render();
  page.refresh();
}

export function select(id) {
  choose({tab: 'entities', selected: id, offsets: {...state.offsets, pairs: 0}, draft: null, notice: null});
}

/** Shows the entities that fit a changed filter, from their first page. */
export function narrow(changed) {
  choose({...changed, tab: 'entities', offsets: {...state.offsets, entities: 0}});
}

export function turnTo(list, offset) {
  choose({offsets: {...state.offsets, [list]: offset}});
}

export function read(name, parameters = {}) {
  return call(`api/${name}?${form(parameters)}`);
}

export async function post(name, parameters = {}) {
  data.status = await call(`api/${name}`, {method: 'POST', body: form(parameters)});
}

export function postText(name, parameters, text) {
  return call(`api/${name}?${form(parameters)}`, {method: 'POST', body: text});
}

/** Posts a command, and shows a refusal above the timeline. */
export async function command(name, parameters) {
  try {
    await post(name, parameters);
    choose({notice: null, question: null});
  } catch (refusal) {
    choose({notice: refusal.message});
  }
}

async function call(url, options) {
  const response = await fetch(url, options).catch(() => {
    throw Object.assign(new Error('The game has ended, or cannot be reached.'), {gone: true});
  });
  if (!response.ok) {
    throw Object.assign(new Error(await response.text()), {status: response.status, gone: response.status === FORBIDDEN});
  }
  // Unlike response.text(), this decoder keeps a byte order mark.
  return response.headers.get('Content-Type').startsWith('text/plain')
    ? new TextDecoder('utf-8', {ignoreBOM: true}).decode(await response.arrayBuffer())
    : response.json();
}

function form(parameters) {
  return new URLSearchParams(Object.entries(parameters)
    .flatMap(([name, values]) => [values].flat().filter(value => value !== null).map(value => [name, value])));
}
