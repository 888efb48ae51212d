// A browser that translates the page swaps our text nodes for its own, and Preact goes on updating
// the old ones, out of sight. So when what an element should hold changes, it gets our nodes back,
// and the browser translates them afresh. Text that has not changed stays translated.

/**
 * A node as Preact keeps it. Its build shortens these names, in the same way for every release.
 * @typedef {object} Drawn
 * @property {string | Function | null} type Null for text.
 * @property {unknown} props The text itself, for text.
 * @property {Drawn | null} __ The parent.
 * @property {(Drawn | null)[] | null} __k The children.
 * @property {ChildNode} __e The DOM node.
 */

/** What each element with text in it held at the last redraw. @type {WeakMap<Node, unknown[]>} */
const held = new WeakMap();

/** The elements and texts straight under a node, through any components. @param {Drawn} node @returns {Drawn[]} */
const childrenOf = (node) =>
  (node.__k ?? []).flatMap((child) =>
    !child ? [] : typeof child.type === "function" ? childrenOf(child) : [child],
  );

/** @param {Node} element @param {Drawn[]} children */
function restore(element, children) {
  const ours = new Set(children.map((child) => child.__e));
  for (const node of [...element.childNodes]) if (!ours.has(node)) node.remove();
  children.forEach(({ type, props, __e: node }, place) => {
    if (!type && node.nodeValue !== String(props)) node.nodeValue = String(props);
    const there = element.childNodes[place] ?? null;
    if (there !== node) element.insertBefore(node, there);
  });
}

/** @param {Drawn} element @param {Drawn[]} children */
function check({ __e: node }, children) {
  const before = held.get(node);
  if (!before && children.every(({ type }) => type)) return;
  const now = children.flatMap(({ type, props, __e }) => (type ? [__e] : [__e, props]));
  held.set(node, now);
  if (before && (before.length !== now.length || before.some((one, place) => one !== now[place])))
    restore(node, children);
}

/** @param {Drawn} node */
function checkAll(node) {
  const children = childrenOf(node);
  if (typeof node.type === "string") check(node, children);
  for (const child of children) if (child.type) checkAll(child);
}

/** @param {Drawn} redrawn The component that Preact has just redrawn. */
export function keepTextLive(redrawn) {
  let parent = redrawn.__;
  while (parent && typeof parent.type !== "string") parent = parent.__;
  if (parent) check(parent, childrenOf(parent));
  checkAll(redrawn);
}
