// What the page and its workers say to each other. The requests themselves are in api.ts.

import type { Requests, State } from "./api";

export type Pixel = [number, number];

export interface Outcome {
  value?: unknown;
  error?: string;
  /** Whether something else was asked for before a generation was reached. */
  isCutShort?: boolean;
}

export type ToWorker =
  | { module: WebAssembly.Module; memory: number }
  | { id: number; name: keyof Requests; argument: unknown; bytes: Uint8Array }
  /** Whether anyone is looking. */
  | { watched: boolean }
  /** The message that was `awaited` has been shown. */
  | { seen: true };

export interface FromWorker {
  state: State;
  replies: [number, Outcome][];
  /** Why a run has stopped. */
  failure?: string;
  frame?: { size: Pixel; pixels: ArrayBuffer };
  /** Whether the worker sends only replies until this is seen, so that nothing piles up on a slow page. */
  isAwaited: boolean;
}

/** The part of a long request that is done, from 0 to 1. */
export interface Progress {
  progress: number;
}
