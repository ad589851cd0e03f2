// What the user has chosen, what the game last answered, and the calls between the two.

export const state = {
  tab: 'entities',
  /** The tick of the history that is on show, or null for the present. */
  at: null,
  selected: null,
  search: '',
  /** For each component in the filter, whether entities must have it or lack it. */
  filter: new Map(),
  /** For each open branch, where its page of children starts. */
  open: new Map(),
  offsets: {entities: 0, resources: 0, tables: 0},
  schedule: '',
  /** The field that is being typed in, or whose edit was refused: its key, text and message. */
  draft: null,
  notice: null,
  trouble: null,
};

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
  choose({tab: 'entities', selected: id, draft: null, notice: null});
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

/** Posts a command, and shows a refusal above the timeline. */
export async function command(name, parameters) {
  try {
    await post(name, parameters);
    choose({notice: null});
  } catch (refusal) {
    choose({notice: refusal.message});
  }
}

async function call(url, options) {
  const response = await fetch(url, options).catch(() => {
    throw new Error('The game has ended, or cannot be reached.');
  });
  if (!response.ok) {
    throw Object.assign(new Error(await response.text()), {status: response.status});
  }
  return response.json();
}

function form(parameters) {
  return new URLSearchParams(Object.entries(parameters)
    .flatMap(([name, values]) => [values].flat().filter(value => value !== null).map(value => [name, value])));
}
