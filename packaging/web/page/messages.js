/* What the page itself says to the player. Every text is set as text, never as markup. */

/**
 * @template {HTMLElement} Type
 * @param {string} id
 * @param {new () => Type} type
 */
export function element(id, type) {
  const found = document.getElementById(id);
  if (!(found instanceof type))
    throw new Error(`The page has no ${id}.`);
  return found;
}

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {string} text
 */
export function withText(tag, text) {
  const made = document.createElement(tag);
  made.textContent = text;
  return made;
}

/**
 * @param {string} label
 * @param {() => unknown} action
 */
export function button(label, action) {
  const made = withText('button', label);
  made.addEventListener('click', action);
  return made;
}

/** @param {unknown} error */
export function causeOf(error) {
  return error instanceof Error ? error.message || error.name : String(error);
}

/** Covers the game for good. The first reason stays, as later ones follow from it.
 * @param {string} reason */
export function fail(reason) {
  const failure = element('failure', HTMLElement);
  if (!failure.hidden)
    return;
  failure.textContent = reason;
  document.querySelectorAll('dialog').forEach(dialog => dialog.close());
  element('loading', HTMLElement).hidden = true;
  for (const id of ['failure', 'reload', 'cover'])
    element(id, HTMLElement).hidden = false;
}

export function uncover() {
  element('cover', HTMLElement).toggleAttribute('hidden', element('failure', HTMLElement).hidden);
}

/** Whether the keys belong to the page, and not to the game. */
export function isCovered() {
  return !element('cover', HTMLElement).hidden || document.querySelector('dialog[open]') !== null;
}

/** @param {string} subject */
export function removeNote(subject) {
  document.getElementById(`note-${subject}`)?.remove();
}

/** Shows a note in the corner, in place of any on the same subject.
 * @param {string} subject
 * @param {string} text
 * @param {HTMLButtonElement} [action] A note without one is a warning. */
export function note(subject, text, action) {
  removeNote(subject);
  const made = document.createElement('div');
  made.id = `note-${subject}`;
  /* The focus must stay with the field that is being typed in. */
  made.addEventListener('mousedown', event => event.preventDefault());
  made.classList.toggle('warning', !action);
  made.append(withText('span', text), action ?? '', button('Close', () => made.remove()));
  element('notes', HTMLElement).append(made);
  return made;
}

/** Asks in a dialog, whose last button has the focus and declines.
 * @param {string} title
 * @param {string} text
 * @param {string[]} choices
 * @returns {Promise<number>} The choice's index, or -1. */
export function ask(title, text, choices) {
  const dialog = element('question', HTMLDialogElement);
  element('question-title', HTMLElement).textContent = title;
  element('question-text', HTMLElement).textContent = text;
  let chosen = -1;
  const decline = withText('button', choices.length > 0 ? 'Cancel' : 'Close');
  element('answers', HTMLElement).replaceChildren(
    ...choices.map((label, index) => button(label, () => (chosen = index))), decline);
  dialog.showModal();
  decline.focus();
  return new Promise(resolve =>
    dialog.addEventListener('close', () => resolve(chosen), { once: true }));
}
