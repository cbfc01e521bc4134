/* What the compiled game offers the page. ui/platform/web/page.h describes the game_ functions. */

interface FileNode {
  mode: number;
  timestamp: number;
}

interface FileStream {
  path: string;
  flags: number;
}

type PathCall = (path: string, ...rest: number[]) => unknown;

/* Emscripten's file system in memory. */
interface GameFiles {
  analyzePath(path: string): { object: FileNode | null };
  isDir(mode: number): boolean;
  readdir(path: string): string[];
  readFile(path: string): Uint8Array<ArrayBuffer>;
  writeFile(path: string, bytes: Uint8Array): void;
  utime(path: string, accessed: number, written: number): void;
  chmod(path: string, mode: number): void;
  mkdirTree(path: string): void;
  mkdir: PathCall;
  rmdir: PathCall;
  unlink: PathCall;
  rename(from: string, to: string): void;
  close(stream: FileStream): void;
  destroyNode(node: FileNode): void;
}

interface Game {
  FS: GameFiles;
  wasmMemory: WebAssembly.Memory;
  PThread: { runningWorkers: Worker[] };
  page: Record<string, (...values: number[]) => unknown>;
  callMain(commandLine: string[]): void;
  UTF8ToString(address: number): string;
  allocateUTF8(text: string): number;
  _malloc(size: number): number;
  _free(address: number): void;
  _game_resize(width: number, height: number, density: number, seen: boolean): void;
  _game_refresh(): void;
  _game_move_mouse(x: number, y: number): void;
  _game_press_mouse(x: number, y: number, isRight: boolean, isDown: boolean): void;
  _game_lose_mouse(): void;
  _game_turn_wheel(notches: number): void;
  _game_touch(phase: number, finger: number, x: number, y: number): void;
  _game_press_key(name: number, place: number, modifiers: number, repeats: boolean): void;
  _game_type(text: number, isComposing: boolean): void;
  _game_open_file(path: number): void;
  _game_render_sound(frames: number): number;
  _game_work(work: number, input: number, inputSize: number, result: number): number;
}

interface GameOptions {
  wasmMemory?: WebAssembly.Memory;
  mainScriptUrlOrBlob?: string;
  locateFile?(name: string): string;
  onAbort?(reason: unknown): void;
  instantiateWasm(
    imports: WebAssembly.Imports,
    receive: (instance: WebAssembly.Instance, code: WebAssembly.Module) => void,
  ): object;
}

declare function createGame(options: GameOptions): Promise<Game>;

/* The message that workers/work.js takes. Memory is counted in WebAssembly's pages. */
interface WorkOrder {
  script: string;
  code: WebAssembly.Module;
  firstPages: number;
  mostPages: number;
  work: number;
  input: Uint8Array;
  resultSize: number;
}
