// Moves with their variations. The tree knows no rules: the engine has checked what goes in.

/** @param {MoveNode | null} parent @param {string} move @returns {MoveNode} */
function newNode(parent, move) {
  return { parent, children: [], ply: parent ? parent.ply + 1 : 0, move, mark: 0, comment: '' };
}

/** The node that the moves lead to, made if need be. @param {MoveNode} node @param {string[]} moves */
export function grow(node, moves) {
  for (const move of moves) {
    if (!childOf(node, move)) node.children.push(newNode(node, move));
    node = childOf(node, move) ?? node;
  }
  return node;
}

/** @param {MoveNode} node @param {string} move */
export const childOf = (node, move) => node.children.find((child) => child.move === move);

/** The nodes after the root, up to this one. @param {MoveNode} node */
export function pathTo(node) {
  const path = [];
  for (; node.parent; node = node.parent) path.push(node);
  return path.reverse();
}

/** @param {MoveNode} node */
export const movesTo = (node) => pathTo(node).map(({ move }) => move);

/** @param {MoveNode} node */
export function endOfLine(node) {
  while (node.children.length > 0) node = node.children[0];
  return node;
}

/** @param {MoveNode} node */
export const isMainLine = (node) => pathTo(node).every((step) => step.parent?.children[0] === step);

/** Makes the line through the node the main one. @param {MoveNode} node */
export function promote(node) {
  for (; node.parent; node = node.parent) {
    const siblings = node.parent.children;
    siblings.unshift(...siblings.splice(siblings.indexOf(node), 1));
  }
}

/** Cuts the node off, and returns a way to put it back. @param {MoveNode} node */
export function prune(node) {
  const siblings = node.parent?.children ?? [];
  const place = siblings.indexOf(node);
  siblings.splice(place, 1);
  return () => void siblings.splice(place, 0, node);
}

/** @param {ListedMove[]} list depth first, as the API has it @param {string} comment */
export function fromList(list, comment) {
  const line = [{ ...newNode(null, ''), comment }];
  for (const listed of list) {
    const parent = line[listed.ply - 1];
    line[listed.ply] = { ...newNode(parent, listed.move), ...listed };
    parent.children.push(line[listed.ply]);
  }
  return line[0];
}

/** @param {MoveNode} root */
export function toList(root) {
  /** @type {ListedMove[]} */
  const list = [];
  const pending = root.children.toReversed();
  for (let node = pending.pop(); node; node = pending.pop()) {
    const { ply, move, mark, comment } = node;
    list.push({ ply, move, mark: mark || undefined, comment: comment || undefined });
    pending.push(...node.children.toReversed());
  }
  return list;
}
