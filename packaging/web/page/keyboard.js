/* Keys, typed text and the clipboard. While one of the game's fields has the keyboard, an unseen
 * field of the page lies over it, for the sake of input methods and the on-screen keyboard. */
import { CTRL, gameKeyOf, typedBy } from './keys.js';
import { answer, lendText } from './memory.js';
import { element, isCovered, note } from './messages.js';

/* An on-screen keyboard reports Backspace only if there is something to delete. */
const FILLER = ' ';
const MOST_PASTED = 1 << 20;

const canvas = element('picture', HTMLCanvasElement);
const field = element('typing', HTMLTextAreaElement);

/** What Ctrl+V brought, until the next click. The game may read it without asking permission.
 * @type {string | null} */
let pasted = null;
let isTyping = false;

/** @param {string} name */
function plainKey(name) {
  return { name, place: '', modifiers: 0 };
}

function emptyField() {
  field.value = FILLER;
  field.setSelectionRange(FILLER.length, FILLER.length);
}

/**
 * @param {Game} game
 * @param {import('./keys.js').GameKey} key
 */
function press(game, key, repeats = false) {
  lendText(game, key.name, name => lendText(game, key.place, place =>
    game._game_press_key(name, place, key.modifiers, repeats)));
}

/**
 * @param {Game} game
 * @param {string} text
 */
function type(game, text, isComposing = false) {
  lendText(game, text, address => game._game_type(address, isComposing));
}

/** @param {Game} game */
function watchKeys(game) {
  addEventListener('keydown', event => {
    const INPUT_METHOD = 229;
    if (isCovered() || event.isComposing || event.keyCode === INPUT_METHOD)
      return;
    const key = gameKeyOf(event, isTyping);
    /* The game gets Ctrl+V with the paste event that follows. */
    if (!key || (key.name === 'v' && key.modifiers & CTRL))
      return;
    event.preventDefault();
    press(game, key, event.repeat);
    if (typedBy(event) && !(key.modifiers & CTRL))
      type(game, event.key);
  });
  addEventListener('paste', event => {
    if (isCovered())
      return;
    event.preventDefault();
    pasted = event.clipboardData?.getData('text/plain') ?? '';
    press(game, { name: 'v', place: '', modifiers: CTRL });
  });
}

/** @param {Game} game */
function watchField(game) {
  field.addEventListener('beforeinput', event => {
    if (event.isComposing)
      return;
    event.preventDefault();
    if (event.inputType === 'deleteContentBackward')
      press(game, plainKey('Backspace'));
    else if (event.inputType === 'insertLineBreak')
      press(game, plainKey('Return'));
    else if (event.inputType === 'insertText' && event.data)
      type(game, event.data);
  });
  field.addEventListener('compositionupdate', event => type(game, event.data, true));
  field.addEventListener('compositionend', event => {
    type(game, '', true);
    type(game, event.data);
    emptyField();
  });
  /* An on-screen keyboard composes every word, and a tap elsewhere must not lose the last. */
  addEventListener('pointerdown', ({ target }) => {
    if (isTyping && target === canvas && field.value !== FILLER) {
      field.blur();
      field.focus({ preventScroll: true });
    }
  }, { capture: true });
  /* Some phones show their keyboard only for a focus that is given during a touch. */
  canvas.addEventListener('touchend', ({ changedTouches: [touch] }) => {
    const box = field.getBoundingClientRect();
    if (isTyping && touch.clientX >= box.left && touch.clientX < box.right &&
        touch.clientY >= box.top && touch.clientY < box.bottom) {
      field.blur();
      field.focus();
    }
  });
}

/** @param {Game} game */
export function watchKeyboard(game) {
  watchKeys(game);
  watchField(game);
  element('stop', HTMLElement).onclick = () => press(game, plainKey('Escape'));
  canvas.addEventListener('pointerdown', () => (pasted = null));
}

async function readClipboard() {
  try {
    const text = pasted ?? await navigator.clipboard.readText();
    if (text.length <= MOST_PASTED)
      return text;
    note('clipboard', `A text of more than ${MOST_PASTED} characters cannot be pasted.`);
  } catch {
    note('clipboard', 'This browser does not let the game read the clipboard. Press Ctrl+V.');
  }
  return '';
}

/** @param {Game} game */
export function keyboardCalls(game) {
  return {
    /** @type {(x: number, y: number, width: number, height: number) => void} */
    start_typing(x, y, width, height) {
      const { left, top } = canvas.getBoundingClientRect();
      Object.assign(field.style, {
        left: `${left + x}px`, top: `${top + y}px`, width: `${width}px`, height: `${height}px`,
      });
      if (!isTyping)
        emptyField();
      isTyping = true;
      field.focus({ preventScroll: true });
    },

    stop_typing() {
      isTyping = false;
      field.blur();
    },

    /** @param {number} text */
    copy(text) {
      navigator.clipboard.writeText(game.UTF8ToString(text))
        .catch(() => note('clipboard', 'This browser does not let the game copy.'));
    },

    /** @param {number} reply */
    paste(reply) {
      readClipboard().then(text => answer(game, reply, game.allocateUTF8(text)));
    },
  };
}
