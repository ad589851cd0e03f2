// Describes the page as plain objects, and patches the document to match, so that focus and scrolling survive each refresh.
// Strings only ever become text nodes: nothing here parses markup.

const SVG = new Set(['svg', 'path', 'polyline', 'polygon', 'marker', 'defs', 'title']);
const PROPERTIES = new Set(['value', 'checked', 'disabled']);
const described = new WeakMap();

/** Describes an element, as in h('button.primary', {onclick}, 'Go'). Children that are null, false or '' are left out. */
export function h(selector, attributes, ...children) {
  const [tag, ...classes] = selector.split('.');
  const names = [...classes, attributes?.class].filter(Boolean).join(' ');
  return {tag, attributes: {...attributes, class: names || null}, children: flatten(children)};
}

export function patch(parent, children) {
  const wanted = flatten(children);
  // Nodes with a key come and go without disturbing those after them, one of which may have the focus.
  const keys = new Set(wanted.map(child => child.attributes?.key));
  [...parent.childNodes].filter(node => keyOf(node) && !keys.has(keyOf(node))).forEach(node => node.remove());
  wanted.forEach((child, index) => {
    const present = parent.childNodes[index];
    const node = fits(present, child) ? present : create(child);
    update(node, child);
    if (node !== present) {
      present && !keyOf(present) ? present.replaceWith(node) : parent.insertBefore(node, present ?? null);
    }
  });
  while (parent.childNodes.length > wanted.length) {
    parent.lastChild.remove();
  }
}

function flatten(children) {
  return children.flat(Infinity)
    .filter(child => child !== null && child !== undefined && child !== false && child !== '')
    .map(child => typeof child === 'object' ? child : String(child));
}

function keyOf(node) {
  return described.get(node)?.attributes.key;
}

function fits(node, child) {
  const old = node && described.get(node);
  return typeof child === 'string'
    ? node?.nodeType === Node.TEXT_NODE
    : old?.tag === child.tag && old.attributes.key === child.attributes.key;
}

function create(child) {
  if (typeof child === 'string') {
    return document.createTextNode(child);
  }
  return SVG.has(child.tag)
    ? document.createElementNS('http://www.w3.org/2000/svg', child.tag)
    : document.createElement(child.tag);
}

function update(node, child) {
  if (typeof child === 'string') {
    if (node.data !== child) node.data = child;
    return;
  }
  const old = described.get(node)?.attributes ?? {};
  described.set(node, child);
  patch(node, child.children); // First, because a select needs its options before its value.
  for (const name of new Set([...Object.keys(child.attributes), ...Object.keys(old)])) {
    const value = child.attributes[name];
    if (PROPERTIES.has(name) && child.tag !== 'option') {
      if (String(node[name]) !== String(value ?? '')) node[name] = value ?? '';
    } else if (value !== old[name]) {
      assign(node, name, value);
    }
  }
}

function assign(node, name, value) {
  if (name.startsWith('on')) {
    node[name] = value;
  } else if (name === 'style') {
    node.style.cssText = value ?? '';
  } else if (value === null || value === undefined || value === false) {
    node.removeAttribute(name);
  } else if (name !== 'key') {
    node.setAttribute(name, value);
  }
}
