// Most changes leave most pieces as they were. A piece's tags are then used again, and the page skips them.

/** @import { Content, Hands, Piece, Scene } from "./types" */

/** @typedef {{ wanted: import("./commands.js").Wanted, isOpen: boolean }} Asked */

/** @type {WeakMap<Piece, { content: Content, read: unknown[], asked: Asked[] }>} */
const lastDrawn = new WeakMap();

/**
 * Draws a piece again only if it, what else it reads, or which of its commands are open has changed.
 * @param {Piece} piece
 * @param {Scene} scene
 * @param {unknown[]} read The parts of the state that `draw` reads.
 * @param {(scene: Scene) => Content} draw
 */
export function reused(piece, { state, hands }, read, draw) {
  if (!hands) return draw({ state, hands });
  const last = lastDrawn.get(piece);
  const isSame = last?.read.every((part, at) => part === read[at]) && last.asked.every((it) => hands.can(it.wanted) === it.isOpen);
  if (isSame) return last?.content;
  /** @type {Asked[]} */
  const asked = [];
  const content = draw({ state, hands: noting(hands, asked) });
  lastDrawn.set(piece, { content, read, asked });
  return content;
}

/**
 * @param {Hands} hands
 * @param {Asked[]} asked
 * @returns {Hands}
 */
function noting(hands, asked) {
  return {
    can(wanted) {
      const isOpen = hands.can(wanted);
      asked.push({ wanted, isOpen });
      return isOpen;
    },
    send: (call) => hands.send(call),
    follow: (shortcut) => hands.follow(shortcut),
    open: (subject) => hands.open(subject),
    answer: (option) => hands.answer(option),
  };
}
