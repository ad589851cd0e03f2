// A card for a component or resource, with a control for each field.
import {h} from './dom.js';
import {choose, editObstacle, narrow, page, post, select, state} from './store.js';
import {hue, leftOut, picker, trend} from './widgets.js';

const NUMBERS = new Set(['BYTE', 'SHORT', 'INT', 'LONG', 'FLOAT', 'DOUBLE', 'BIG_INTEGER', 'BIG_DECIMAL']);

export function card(id, tick, value, ends) {
  const locked = editObstacle() ?? value.locked;
  return h('section.card', {key: `${id} ${value.type}`, style: hue(value.label), 'data-type': value.label},
    h('header', {title: value.type}, h('h3', null, value.label), ends, value.tags.map(tag => h('span.tag', null, tag))),
    value.tags.includes('secret') && h('p.withheld', null, 'Its state is never shown.'),
    value.fields.map(field => row({id, type: value.type, field: field.name}, `${id} ${value.label}`, tick, field, locked)),
    leftOut(value.fieldsLeftOut, 'field'),
    value.indexes.map(index => lookUp(value, index)));
}

/** Offers the list of the entities that an index has under the same value. */
function lookUp({type, label, fields: all}, {path, unique}) {
  const fields = all.filter(({name}) => path === '' || name === path || name.startsWith(`${path}.`));
  const texts = fields.map(field => field.text);
  const description = `${label}${path && '.'}${path} is ${texts.join(', ')}`;
  const match = {type, label, description, fields: fields.map(field => field.name), texts};
  return h('button.link.index', {disabled: fields.length === 0 || !fields.every(field => field.whole),
    onclick: () => narrow({match, search: '', filter: new Map()})},
  `${unique ? 'Unique index' : 'Index'}: all with this ${path || 'value'}`);
}

function row(target, owner, tick, field, locked) {
  const key = JSON.stringify(target);
  const draft = state.draft?.key === key ? state.draft : null;
  const obstacle = locked ?? (field.whole ? null : 'It cannot be edited as text.');
  const held = draft !== null || state.browsing?.key === key;
  return h('div.field', {class: field.was !== undefined && 'changed', 'data-field': field.name},
    h('span.name', {title: `${field.type} ${field.name}`}, field.name || 'value'),
    control(target, key, field, draft, obstacle),
    held ? h('span.was.editing', {title: `Enter sets it, and Escape gives up. The game has ${field.text}`}, `editing · now ${field.text}`) :
      h('span.was', {title: field.was && `A tick before: ${field.was}`}, field.was !== undefined && (field.was === field.text ? 'changed' : `was ${field.was}`)),
    NUMBERS.has(field.kind) && trend(`${owner} ${field.name}`, tick, Number(field.text)),
    ['ENTITY', 'OPTIONAL'].includes(field.kind) && /^\d+:\d+$/.test(field.text)
      && h('button.link', {onclick: () => select(field.text)}, 'go to'),
    draft?.message && h('p.error', {role: 'alert'}, draft.message));
}

function control(target, key, field, draft, obstacle) {
  const common = {'aria-label': field.name, title: obstacle ?? field.type};
  const send = (text, value = text) => submit(target, {key, text}, value);
  if (field.kind === 'BOOLEAN') {
    return h('input', {...common, type: 'checkbox', disabled: Boolean(obstacle), checked: field.text === 'true',
      onchange: event => send(String(event.target.checked))});
  }
  if (field.choices.length > 0) {
    return picker(key, {...common, disabled: Boolean(obstacle), value: field.text}, field.choices.map(choice => [choice, choice]), send);
  }
  const bare = unquoted(field);
  // While a field has the focus it shows a draft, so that the running game does not overwrite what is being typed.
  const keep = event => {
    if (obstacle) return;
    state.draft = {key, text: event.target.value, message: draft?.message};
    page.render();
  };
  return h('input', {
    ...common,
    class: draft && (draft.message ? 'refused' : 'held'),
    readonly: Boolean(obstacle),
    spellcheck: 'false',
    value: draft?.text ?? bare ?? field.text,
    onfocus: keep,
    oninput: keep,
    onblur: () => {
      // Going to another window, such as the game's, blurs the field too.
      if (document.hasFocus() && state.draft?.key === key && !state.draft.message) state.draft = null;
    },
    onkeydown: async ({key: pressed, target: input}) => {
      if (pressed === 'Escape') {
        input.blur();
        choose({draft: null});
      } else if (pressed === 'Enter' && !obstacle) {
        if (await send(input.value, bare === null ? input.value : JSON.stringify(input.value))) input.blur();
      }
    },
  });
}

/** Returns a string without its quotes and escapes, unless it has characters that an input would hide or lose. */
function unquoted(field) {
  const text = (field.kind === 'STRING' || field.kind === 'CHAR') && field.whole ? JSON.parse(field.text) : null;
  return text === null || /[\p{Cc}\p{Cf}\p{Cs}\p{Zl}\p{Zp}]/u.test(text) ? null : text;
}

async function submit(target, draft, value) {
  const typingElsewhere = () => state.draft !== null && state.draft.key !== draft.key && !state.draft.message;
  try {
    await post('edit', {...target, value});
    if (!typingElsewhere()) state.draft = null;
    page.refresh();
    return true;
  } catch (refusal) {
    choose(typingElsewhere() ? {notice: refusal.message} : {draft: {...draft, message: refusal.message}});
    return false;
  }
}
