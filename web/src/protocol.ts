// What the page and its workers say to each other. The requests themselves are in api.ts.

import type { Requests, State } from "./api";

export type Pixel = [number, number];

export interface Outcome {
  value?: unknown;
  error?: string;
}

export type ToWorker =
  | { wasm: ArrayBuffer; memory: number }
  | { id: number; name: keyof Requests; argument: unknown; bytes: Uint8Array }
  /** Whether anyone is looking. It also says that the last frame has been shown. */
  | { watched: boolean };

export interface FromWorker {
  state: State;
  replies: [number, Outcome][];
  /** Why a run has stopped. */
  failure?: string;
  frame?: { size: Pixel; pixels: ArrayBuffer };
}
