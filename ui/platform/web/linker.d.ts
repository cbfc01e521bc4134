/* What Emscripten's linker gives page_calls.js. */
declare const LibraryManager: { library: object };
declare function mergeInto(library: object, functions: object): void;
