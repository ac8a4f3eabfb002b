// What passes between the page, its workers and pentad.wasm.

interface StartMessage {
  module: WebAssembly.Module;
  threads: number;
}

interface CallMessage {
  name: string;
  content: string | ArrayBuffer;
  query: Record<string, string>;
  /** The address of a blob, which the page revokes to cancel the call. */
  token: string;
}

/** A piece of the answer; its end, with the size of the worker's memory; or a crash. */
type AnswerMessage = { text: string } | { bytes: number } | { failure: string };

interface HelperMessage {
  module: WebAssembly.Module;
  memory: WebAssembly.Memory;
  stack: number;
  index: number;
}

interface EngineExports {
  _initialize(): void;
  allocate(size: number): number;
  free(start: number): void;
  call(path: number, body: number, size: number, hasThreads: boolean, ...texts: number[]): void;
  new_stack(): number;
  add_helper(): boolean;
  help(index: number): void;
  __stack_pointer: WebAssembly.Global;
}
