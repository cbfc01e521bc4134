/* Which keys are the game's, and what SDL calls them. */

/** @type {Record<string, string>} */
const NAMED_KEYS = {
  Enter: 'Return', Escape: 'Escape', Backspace: 'Backspace', Tab: 'Tab', ' ': 'Space',
  Delete: 'Delete', Home: 'Home', End: 'End', PageUp: 'PageUp', PageDown: 'PageDown',
  ArrowLeft: 'Left', ArrowRight: 'Right', ArrowUp: 'Up', ArrowDown: 'Down',
  F1: 'F1', F2: 'F2', F10: 'F10',
};

/** @type {Record<string, string>} */
const SIGN_PLACES = {
  Minus: '-', Equal: '=', BracketLeft: '[', BracketRight: ']', Comma: ',', Period: '.', Slash: '/',
};

/* With Ctrl, every other key is the browser's. */
const COMMANDS = /^([acosvxyz]|Left|Right|Home|End|Backspace|Delete|Return)$/;

/* A browser keeps Ctrl+N, R and T, so Alt stands in for Ctrl. O and S are listed beside N. */
const ALT_COMMANDS = /^[nrtos]$/;

/* The bits of SDL_Keymod. */
const SHIFT = 0x1;
export const CTRL = 0x40;

/** @typedef {{name: string, place: string, modifiers: number}} GameKey */

/** The character that a key types, or an empty text.
 * @param {KeyboardEvent} event */
export function typedBy(event) {
  const isAltGr = event.getModifierState('AltGraph') || (event.ctrlKey && event.altKey);
  return [...event.key].length === 1 && (isAltGr || !(event.ctrlKey || event.metaKey))
    ? event.key : '';
}

/** What a US keyboard has in the key's place, so that shortcuts work in any script.
 * @param {KeyboardEvent} event */
function placeOf(event) {
  return /^(?:Key|Digit)(.)$/.exec(event.code)?.[1].toLowerCase() ?? SIGN_PLACES[event.code] ?? '';
}

/**
 * @param {KeyboardEvent} event
 * @param {boolean} isTyping
 * @returns {GameKey | null} Null for a key that is the browser's.
 */
export function gameKeyOf(event, isTyping) {
  const isCharacter = [...event.key].length === 1;
  const name = NAMED_KEYS[event.key] ?? (isCharacter ? event.key.toLowerCase() : '');
  const place = /^[a-z,.+=[\]?-]$/.test(name) || !isCharacter ? '' : placeOf(event);
  const shift = event.shiftKey ? SHIFT : 0;
  const command = { name: place || name, place: '', modifiers: CTRL | shift };
  if ((event.ctrlKey || event.metaKey) && !typedBy(event))
    return COMMANDS.test(command.name) && !event.altKey ? command : null;
  if (event.altKey && !event.ctrlKey && !event.getModifierState('AltGraph')) {
    /* A Mac types with Alt. */
    if (ALT_COMMANDS.test(isTyping ? name : command.name))
      return command;
    if (!/^[[\]]$/.test(name))
      return null;
  }
  return name ? { name, place, modifiers: shift } : null;
}
