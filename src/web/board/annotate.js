// A review's verdicts, written into the game, where an export finds them. They replace those of any
// earlier review, and leave alone what the user wrote or played.
import { set } from './history.js';
import { judgementsOf } from './reviews.js';
import { addLine } from './study.js';
import { isBareLeaf, pathTo, prune } from './tree.js';
import { FAULTS } from './wording.js';

const BETTER_LINE_PLIES = 8;

// A verdict is known by its wording, which outlasts an export and an import.
const PROSPECT = String.raw`\w+ (?:(?:wins|loses) (?:at once|in \d+ plies)|probably (?:wins|loses)|has a chance of \d+%)`;
const VERDICT = new RegExp(
  String.raw`\s*(Inaccuracy|Mistake|Blunder|Missed win)(?: and missed defence)?: ${PROSPECT}; ${PROSPECT}(?: too, but holds out longer)?\.`.replaceAll(
    ' ',
    String.raw`\s`,
  ),
  'g',
);

/** @param {ReviewedMove} move */
export const betterLine = ({ best_pv }) => best_pv.slice(0, BETTER_LINE_PLIES);

/** @param {MoveNode} node */
function withdrawVerdicts(node) {
  for (const [, title] of node.comment.matchAll(VERDICT))
    if (FAULTS[title.toLowerCase().replace(/\s/, '-')]?.mark === node.mark) set(node, 'mark', 0);
  set(node, 'comment', node.comment.replace(VERDICT, '').trim());
}

/** @param {MoveNode} parent @param {Set<MoveNode>} inUse */
function withdrawSuggestions(parent, inUse) {
  for (const node of parent.children.filter(({ isSuggested }) => isSuggested)) {
    withdrawSuggestions(node, inUse);
    if (isBareLeaf(node) && !inUse.has(node)) prune(node);
  }
}

/** @param {Study} study */
export function annotate(study) {
  const judged = judgementsOf(study);
  const inUse = new Set([...judged.keys(), ...pathTo(study.node)]);
  for (const node of judged.keys()) {
    withdrawVerdicts(node);
    if (node.parent) withdrawSuggestions(node.parent, inUse);
  }
  for (const [node, move] of judged) {
    const fault = FAULTS[move.judgement];
    if (!fault || !node.parent) continue;
    set(node, 'comment', `${node.comment}\n${move.comment ?? ''}`.trim());
    set(node, 'mark', node.mark || fault.mark);
    addLine(study, node.parent, betterLine(move), { isSuggested: true });
  }
}
