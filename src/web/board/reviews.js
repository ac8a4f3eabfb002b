// A study's reviews: one for the game, and one for each variation that has had its own.
import { set } from './history.js';
import { endOfLine, nodesAlong, pathTo } from './tree.js';

/** As far as the tree still has its moves. @param {Study} study @param {Review} review @returns {ReviewedLine} */
function lineOf({ root }, review) {
  const nodes = nodesAlong(
    root,
    review.moves.map(({ move }) => move),
  );
  return { review, judged: new Map(nodes.map((node, i) => [node, review.moves[i]])) };
}

/** Where lines share moves, the first counts: that closest to the main line. @param {Study} study */
function reviewedLines(study) {
  const main = pathTo(endOfLine(study.root));
  const reach = (/** @type {ReviewedLine} */ { judged }) =>
    main.filter((node) => judged.has(node)).length;
  return study.reviews.map((review) => lineOf(study, review)).sort((a, b) => reach(b) - reach(a));
}

/** @param {Study} study @param {MoveNode} node */
export const reviewAt = (study, node) =>
  reviewedLines(study).find(({ judged }) => judged.has(node.parent ? node : node.children[0]));

/** The verdict on each move that has one. @param {Study} study */
export const judgementsOf = (study) =>
  new Map(
    reviewedLines(study)
      .reverse()
      .flatMap(({ judged }) => [...judged]),
  );

/** It replaces only the reviews that judge no other move. @param {Study} study @param {Review} review */
export function addReview(study, review) {
  const { judged } = lineOf(study, review);
  const others = study.reviews.filter((other) =>
    [...lineOf(study, other).judged.keys()].some((node) => !judged.has(node)),
  );
  set(study, 'reviews', [review, ...others]);
}
