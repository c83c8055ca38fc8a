// Pages describe what they show with h(), and mount() keeps the document in step with that description.
// Elements that stay are never replaced, so an update leaves focus, carets and scrolling alone.
// Text only ever becomes text nodes.

/** @typedef {{selector: string, tag: string, classes: string[], props: Record<string, any>, children: Shape[], node?: any}} Shape */
/** @typedef {Shape|string|number|false|null|undefined|Child[]} Child */

const TEXT = '#text';
const SVG = 'http://www.w3.org/2000/svg';
const STATE_PROPERTIES = ['value', 'checked'];

/**
 * Describes an element. Props are attributes and on… handlers, besides these:
 * `key` tells it from its siblings, `class` maps class names to whether they apply,
 * `vars` sets CSS custom properties, and `drawn` is called with the element after each update.
 * @param {string} selector a tag and its classes, such as "button.primary"
 * @param {...any} rest the props, if there are any, then the children
 * @returns {Shape}
 */
export function h(selector, ...rest) {
  const [tag, ...classes] = selector.split('.');
  const props = rest[0]?.constructor === Object && !('tag' in rest[0]) ? rest.shift() : {};
  classes.push(...Object.keys(props.class ?? {}).filter(name => props.class[name]));
  return {selector, tag: tag || 'div', classes, props, children: shapes(rest)};
}

/** @param {any[]} children each a Child @returns {Shape[]} */
function shapes(children) {
  return children.flat(Infinity)
    .filter(child => child || child === 0)
    .map(child => typeof child === 'object' ? child : {selector: TEXT, tag: TEXT, classes: [], props: {text: String(child)}, children: []});
}

let draw = () => {};
let queued = false;

/** Shows view() in root, and again after every handler and every redraw(). @param {Element} root @param {() => Child} view */
export function mount(root, view) {
  let shown = [];
  draw = () => {
    const next = shapes([view()]), drawn = [];
    patchChildren(root, shown, next, drawn);
    shown = next;
    drawn.forEach(shape => shape.props.drawn(shape.node));
  };
  draw();
}

/** Asks for the page to be brought up to date. */
export function redraw() {
  if (queued) return;
  queued = true;
  queueMicrotask(() => {
    queued = false;
    draw();
  });
}

const identity = shape => `${shape.selector}#${shape.props.key ?? ''}`;

function patchChildren(parent, before, after, drawn) {
  const spare = new Map();
  for (const shape of before) {
    const id = identity(shape);
    if (!spare.has(id)) spare.set(id, []);
    spare.get(id).push(shape);
  }
  const olds = after.map(shape => spare.get(identity(shape))?.shift());
  [...spare.values()].flat().forEach(shape => shape.node.remove());
  let place = parent.firstChild;
  after.forEach((shape, i) => {
    shape.node = olds[i]?.node ?? create(shape.tag, parent);
    patch(olds[i], shape, drawn);
    if (shape.node === place) place = place.nextSibling;
    else parent.insertBefore(shape.node, place);
  });
}

function create(tag, parent) {
  if (tag === TEXT) return document.createTextNode('');
  return tag === 'svg' || parent.namespaceURI === SVG ? document.createElementNS(SVG, tag) : document.createElement(tag);
}

function patch(old, shape, drawn) {
  const {node, props} = shape, was = old?.props ?? {};
  if (shape.tag === TEXT) {
    if (props.text !== was.text) node.data = props.text;
    return;
  }
  const classes = shape.classes.join(' ');
  if (classes !== (old?.classes.join(' ') ?? '')) node.setAttribute('class', classes);
  for (const name of Object.keys({...was, ...props})) {
    if (props[name] !== was[name]) setProp(node, name, props[name]);
  }
  patchChildren(node, old?.children ?? [], shape.children, drawn);
  for (const name of STATE_PROPERTIES) { // after the children, which a select's value picks from
    if (props[name] !== undefined && String(node[name]) !== String(props[name])) node[name] = props[name];
  }
  if (shape.tag === 'option') node.setAttribute('value', props.value);
  if (props.drawn) drawn.push(shape);
}

function setProp(node, name, value) {
  if (['key', 'class', 'drawn', ...STATE_PROPERTIES].includes(name)) return;
  if (name === 'vars') {
    Object.entries(value ?? {}).forEach(([variable, to]) => node.style.setProperty(`--${variable}`, to));
  } else if (name.startsWith('on')) {
    node[name] = value && (event => {
      if (event.type === 'submit') event.preventDefault();
      const result = value(event);
      if (result instanceof Promise) result.finally(redraw);
      redraw();
    });
  } else if (value === undefined || value === null || value === false && !name.startsWith('aria-')) {
    node.removeAttribute(name);
  } else {
    node.setAttribute(name, value === true && !name.startsWith('aria-') ? '' : value);
  }
}

/** Whether focusing a text box would bring up a keyboard over the page. */
export const isTouch = () => matchMedia('(pointer: coarse)').matches;
