// What build.js provides.

/** The engine, packed with Zstandard, in base64. */
declare const WASM: string;
/** The source of the worker. */
declare const WORKER: string;
declare const WORDS: Record<"en" | "fr", Record<string, string>>;

declare module "*.css" {
  const text: string;
  export default text;
}

/** See crates/planeur-wasm. */
declare module "planeur-wasm" {
  export function initSync(options: { module: WebAssembly.Module }): void;
  export class Engine {
    constructor(memory: number, seed: number);
    /** This and `work` throw a refusal as a string. */
    call(
      name: string,
      argument: string,
      bytes: Uint8Array,
      watcher: { hear(fraction: number): void },
    ): string;
    work(): number | undefined;
    state(): string;
    paint(): Uint8Array<ArrayBuffer>;
    file(): Uint8Array<ArrayBuffer>;
  }
}
