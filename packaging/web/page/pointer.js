/* The mouse, the wheel and fingers. */
import { element } from './messages.js';

/* The values of game_touch_phase. */
const PHASES = { pointerdown: 0, pointermove: 1, pointerup: 2, pointercancel: 3 };
const [LEFT, RIGHT] = [1, 2];

/* In CSS pixels. A wheel sends a notch at once, and a touchpad sends many small steps. */
const NOTCH = 110;
const TOUCHPAD_NOTCH = 40;

const canvas = element('picture', HTMLCanvasElement);

/** @param {Game} game */
function watchWheel(game) {
  let unsent = 0;
  canvas.addEventListener('wheel', event => {
    if (event.ctrlKey)
      return;
    event.preventDefault();
    const inPixels = event.deltaMode === WheelEvent.DOM_DELTA_PIXEL;
    const distance = Math.abs(event.deltaY);
    unsent -= Math.sign(event.deltaY) * (inPixels && distance < TOUCHPAD_NOTCH
      ? distance / TOUCHPAD_NOTCH : Math.max(1, Math.round(distance / NOTCH)));
    const notches = Math.trunc(unsent);
    unsent -= notches;
    if (notches !== 0)
      game._game_turn_wheel(notches);
  }, { passive: false });
}

/** @param {Game} game */
export function watchPointer(game) {
  let held = 0;

  /** A second button sends no pointerdown or pointerup, so the buttons are compared each time.
   * @type {(event: PointerEvent, x: number, y: number) => void} */
  const sendMouse = (event, x, y) => {
    game._game_move_mouse(x, y);
    const pressed = event.type === 'pointerdown' || held !== 0 ? event.buttons : 0;
    for (const button of [LEFT, RIGHT])
      if ((pressed ^ held) & button)
        game._game_press_mouse(x, y, button === RIGHT, (pressed & button) !== 0);
    held = pressed;
  };

  for (const type of /** @type {(keyof typeof PHASES)[]} */ (Object.keys(PHASES)))
    canvas.addEventListener(type, event => {
      const box = canvas.getBoundingClientRect();
      const [x, y] = [event.clientX - box.left, event.clientY - box.top];
      if (type === 'pointerdown')
        canvas.setPointerCapture(event.pointerId);
      if (event.pointerType === 'touch')
        game._game_touch(PHASES[type], event.pointerId, x / box.width, y / box.height);
      else
        sendMouse(event, x, y);
    });
  canvas.addEventListener('pointerleave', event => {
    if (event.pointerType !== 'touch')
      game._game_lose_mouse();
  });
  /* The first two would take the focus from the field that is being typed in. */
  for (const type of ['mousedown', 'touchend', 'contextmenu'])
    canvas.addEventListener(type, event => event.cancelable && event.preventDefault());
  canvas.addEventListener('mousedown', () => window.focus());
  watchWheel(game);
}
