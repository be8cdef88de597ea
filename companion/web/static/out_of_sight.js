// What is scrolled out of sight is redrawn just after the rest has been painted, so that a tap shows sooner.

/** @import { Tag } from "./types" */

const LAG_MS = 50;

export class OutOfSight {
  /** @type {Map<unknown, Tag>} */
  #drawn = new Map();
  /** The keys of those that cannot be seen. */
  #unseen = new Set();
  /** @type {WeakMap<Element, unknown>} */
  #keys = new WeakMap();
  #watch = new IntersectionObserver((entries) => {
    for (const { target, isIntersecting } of entries) {
      target.toggleAttribute("data-out-of-sight", !isIntersecting);
      if (!target.isConnected) this.#watch.unobserve(target);
      else if (isIntersecting) this.#unseen.delete(this.#keys.get(target));
      else this.#unseen.add(this.#keys.get(target));
    }
  });
  #mayLag = false;

  /**
   * Draws what can be seen now, and all of it after the next paint.
   * @param {() => void} now
   * @param {() => void} later
   */
  hurry(now, later) {
    this.#mayLag = true;
    try {
      now();
    } finally {
      this.#mayLag = false;
    }
    requestAnimationFrame(() => setTimeout(later, LAG_MS));
  }

  /**
   * What `draw` gives, but in a hurry the last drawing if that is out of sight.
   * @param {string} key
   * @param {() => Tag} draw
   */
  lagging(key, draw) {
    const last = this.#drawn.get(key);
    if (last && this.#mayLag && this.#unseen.has(key)) return last;
    const tag = draw();
    tag.attributes.onplaced = (/** @type {Element} */ element) => {
      this.#keys.set(element, key);
      this.#watch.observe(element);
    };
    this.#drawn.set(key, tag);
    return tag;
  }
}
