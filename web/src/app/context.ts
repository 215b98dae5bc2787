// What the parts of the app share.

import type { State } from "../api";
import { Engine } from "../engine";
import type { Stage } from "../stage";
import type { Language, Say } from "../words";

export interface Look {
  theme: string;
  lang: Language;
}

export interface Context {
  stage: Stage;
  say: Say;
  /** The theme is never `auto`. */
  look: Look;
  root: HTMLElement;
  /** It aborts when the page is laid out afresh. */
  signal: AbortSignal;
  /** Shows a sentence under the grid. */
  tell(text: string): void;
}

/** Calls `show` with the state, now and whenever it changes. */
export function follow({ stage, signal }: Context, show: (state: State) => void): void {
  stage.on("state", show, signal);
  if (stage.state) show(stage.state);
}

/** A second engine, for work that may take seconds. It has a copy of the cells, and ends with `signal`. */
export async function studio({ stage, look }: Context, signal: AbortSignal, cells = true): Promise<Engine> {
  const engine = new Engine();
  if (signal.aborted) engine.stop();
  signal.addEventListener("abort", () => engine.stop());
  await engine.ask("look", look);
  if (cells) await engine.ask("load", {}, await stage.ask("write", "text"));
  return engine;
}
