// The widgets for things with counts: an investigator's sheet, a monster's card, and a count by itself.

/** @import { Call, Count, Counter, Figure, Scene, Sheet, Shortcut } from "./types" */

import { marks, standIn } from "./board.js";
import { h } from "./dom.js";
import { icon } from "./icons.js";

/**
 * @param {Count} count
 * @param {Scene} scene
 * @param {string} [whose]
 */
function counted(count, { hands }, whose = "") {
  /**
   * @param {Call | null} call
   * @param {"plus" | "minus"} sign
   */
  const button = (call, sign) =>
    hands &&
    h(
      "button.step",
      {
        key: sign,
        disabled: !call || !hands.can(call),
        "aria-label": `${whose} ${count.label} ${sign} 1`.trim(),
        onclick: () => call && hands.send(call),
      },
      icon(sign),
    );
  const value = h("b", { class: count.tone }, count.value, count.most !== null && h("small", null, `/${count.most}`));
  const told = h("span.told", null, value, h("span.label", null, count.label));
  return h(".count", { key: count.id }, button(count.less, "minus"), told, button(count.more, "plus"));
}

/**
 * They stay in their places when they are not open, so that nothing moves.
 * @param {Shortcut[]} shortcuts
 * @param {Scene} scene
 */
export function shortcutButtons(shortcuts, { hands }) {
  return (
    hands &&
    shortcuts.map((shortcut) =>
      h("button", { key: shortcut.label, disabled: !hands.can(shortcut), onclick: () => hands.follow(shortcut) }, shortcut.label),
    )
  );
}

/**
 * On a phone, what comes and goes lies in one line that scrolls sideways, so that a card keeps its height.
 * @param {Scene} scene
 * @param {...import("./types").Content} parts
 */
function strip({ hands }, ...parts) {
  return hands ? h(".strip", { tabindex: 0 }, parts) : parts;
}

/**
 * @param {Sheet | Figure} piece
 * @param {Scene} scene
 * @param {string} badge
 */
function cardHeader(piece, { hands }, badge) {
  const { subject, name } = piece;
  const isOpen = subject && hands?.can({ command: null, subject });
  const more = { "aria-label": `More for ${name}`, disabled: !isOpen, onclick: () => subject && hands?.open(subject) };
  return h(
    "header",
    null,
    h("h3", null, piece.kind === "sheet" && piece.initial ? `${piece.initial} · ${name}` : name),
    h("span.badge", { hidden: !badge }, badge),
    hands && h("button.bare", more, icon("more")),
  );
}

/**
 * @param {Sheet} piece
 * @param {Scene} scene
 */
export function sheet(piece, scene) {
  const turn = { now: "acting", next: "next", "": "" }[piece.turn];
  const isFixed = piece.counts.every((count) => !count.more && !count.less);
  const counting = isFixed ? { ...scene, hands: null } : scene;
  const chips = piece.marks.length > 0 && marks({ ...piece, kind: "marks", label: "", stand_in: false }, scene);
  return h(
    "article.sheet",
    { key: piece.subject, class: piece.out ? "out" : `turn-${piece.turn}` },
    cardHeader(piece, scene, piece.out || turn),
    piece.counts.length > 0 && h("p.statuses", { class: piece.initial ? "quiet" : "warning" }, piece.statuses.join(" · ")),
    h(".counts", null, piece.counts.map((count) => counted(count, counting, piece.name))),
    strip(scene, h(".buttons", null, shortcutButtons(piece.shortcuts, scene)), chips),
  );
}

/**
 * @param {Figure} piece
 * @param {Scene} scene
 */
export function figure(piece, scene) {
  const numbers = Object.entries(piece.numbers).map(([name, value]) =>
    h("div", null, h("dt", null, name), h("dd", null, value ?? "?")),
  );
  return h(
    "article.figure",
    { key: piece.subject, class: piece.now ? "turn-now" : "" },
    cardHeader(piece, scene, piece.now ? "acting" : ""),
    numbers.length > 0 && h("dl", null, numbers),
    piece.actions.length > 0 && h("ol.actions", null, piece.actions.map((action) => h("li", null, action))),
    piece.text && h("p", null, piece.text),
    standIn(piece.stand_in),
    strip(
      scene,
      h(".counts", null, piece.counts.slice(0, 1).map((count) => counted(count, scene, piece.name))),
      h(".buttons", null, shortcutButtons(piece.shortcuts, scene)),
      h(".counts", null, piece.counts.slice(1).map((count) => counted(count, scene, piece.name))),
    ),
  );
}

/**
 * @param {Counter} piece
 * @param {Scene} scene
 */
export function counter(piece, scene) {
  const isFixed = !piece.count.more && !piece.count.less;
  const count = counted(piece.count, isFixed ? { ...scene, hands: null } : scene);
  return h(".counter", null, count, piece.note && h("span.quiet.small", null, piece.note), standIn(piece.stand_in));
}
