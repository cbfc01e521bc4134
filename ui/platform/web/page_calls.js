/* Defines the page_ functions of page.h for Emscripten's linker. Each passes its arguments, which
 * are all 32-bit numbers, to the function of the same name in `Module.page`. */

const ARGUMENT_COUNTS = {
  open_display: 0, show_busy: 1,
  start_typing: 4, stop_typing: 0, copy: 1, paste: 1,
  start_sound: 1, stop_sound: 0,
  draw_glyph: 7,
  pick: 1, show_files: 0, download: 1, offer_download: 1,
  lock: 2, unlock: 1, tab_number: 0,
  work: 8,
  fail: 1,
};

for (const [name, count] of Object.entries(ARGUMENT_COUNTS)) {
  const parameters = Array.from({ length: count }, (_, index) => `value${index}`).join();
  mergeInto(LibraryManager.library, {
    [`page_${name}`]: new Function(parameters, `return Module.page.${name}(${parameters}) | 0;`),
    [`page_${name}__sig`]: 'i'.repeat(count + 1),
    [`page_${name}__proxy`]: 'sync',
  });
}

/* A frame goes as a plain message. Emscripten sends its own while it holds a lock, on which the
 * page's thread then spins. */
mergeInto(LibraryManager.library, {
  page_post_frame: new Function('postMessage({ frame: Array.from(arguments) });'),
});
