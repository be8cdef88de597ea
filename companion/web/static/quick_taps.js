// A button acts as the finger lifts. The browser's own click comes later, after it has played a mouse's events.
// Whatever is not plainly a tap is left to the browser.

const SLIP_PX = 8;
const LONGEST_TAP_MS = 400;
// A touch this soon after scrolling may only be meant to stop it.
const COASTING_MS = 150;

export function quickenTaps() {
  /** @type {{ button: HTMLButtonElement, touch: Touch, at: number } | null} */
  let pressed = null;
  let scrolledAt = -Infinity;

  /** @param {TouchEvent} event */
  function press({ target, touches, timeStamp }) {
    const button = target instanceof Element && target.closest("button");
    // Only the browser's click takes the focus from a field, and puts its keyboard away.
    const isTyping = document.activeElement instanceof HTMLInputElement;
    const isPlain = touches.length === 1 && !isTyping && timeStamp - scrolledAt > COASTING_MS;
    pressed = button && isPlain ? { button, touch: touches[0], at: timeStamp } : null;
  }

  /** @param {TouchEvent} event */
  function slip({ changedTouches: [touch] }) {
    if (pressed && Math.hypot(touch.clientX - pressed.touch.clientX, touch.clientY - pressed.touch.clientY) > SLIP_PX) pressed = null;
  }

  /** @param {TouchEvent} event */
  function lift(event) {
    slip(event);
    const tap = pressed;
    pressed = null;
    if (!tap?.button.isConnected || !event.cancelable || event.timeStamp - tap.at > LONGEST_TAP_MS) return;
    event.preventDefault();
    tap.button.click();
  }

  const watching = { capture: true, passive: true };
  addEventListener("scroll", (event) => ([scrolledAt, pressed] = [event.timeStamp, null]), watching);
  addEventListener("touchstart", press, watching);
  addEventListener("touchmove", slip, watching);
  addEventListener("touchend", lift);
}
