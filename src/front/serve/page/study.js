// A study: one game, the place in it, and the work that goes with it.
import { childOf, fromList, grow, movesTo, toList } from './tree.js';

export const newId = () => crypto.randomUUID();

/** @param {Game} game @returns {Study} */
export function studyOfGame({ tree, comment, ...heading }) {
  const root = fromList(tree, comment);
  const work = { id: newId(), panel: 'analyse', match: null, review: null, draft: null };
  return { ...work, heading, root, node: root };
}

/** @param {BoardState} position as the engine gave it @param {Setup | null} setup its start */
export function studyOfPosition({ rules, size, opening, moves }, setup = null) {
  const study = studyOfGame({
    rules,
    size,
    opening,
    setup,
    names: ['', ''],
    result: '*',
    comment: '',
    tree: [],
  });
  study.node = grow(study.root, moves);
  return study;
}

/** @param {Study} study @returns {Game} */
export function gameOf({ heading, root }) {
  return { ...heading, comment: root.comment, tree: toList(root) };
}

/** @param {Study} study @param {MoveNode} node @returns {Scene} */
export function sceneOf({ heading: { rules, size, opening, setup } }, node) {
  return { rules, size, opening, setup, moves: movesTo(node) };
}

/** @param {Player} player @returns {Player} */
export const opponent = (player) => (player === 1 ? 2 : 1);

/** Who moves next after the node. @param {Study} study @param {MoveNode} node */
export function sideToMove(study, node) {
  const starter = study.heading.setup?.to_move ?? 1;
  return node.ply % 2 === 0 ? starter : opponent(starter);
}

/** Empty where unknown. @param {Heading} heading @param {Match | null} match */
export function namesOf(heading, match) {
  const engine = match?.level ? `Pentad, level ${match.level}` : 'Pentad';
  const seated = (/** @type {Player} */ player) => (match?.human === player ? 'You' : engine);
  const [first, second] = heading.names;
  return /** @type {Pair<string>} */ (
    match ? [first || seated(1), second || seated(2)] : [first, second]
  );
}

/** The nodes of the reviewed line, as far as the tree still has it. @param {Study} study */
export function reviewedNodes(study) {
  /** @type {Map<MoveNode, ReviewedMove>} */
  const nodes = new Map();
  /** @type {MoveNode | undefined} */
  let node = study.root;
  for (const reviewed of study.review?.moves ?? []) {
    node = childOf(node, reviewed.move);
    if (!node) break;
    nodes.set(node, reviewed);
  }
  return nodes;
}
