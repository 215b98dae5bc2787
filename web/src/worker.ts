// Runs the engine, away from the page's thread.

import { Engine, initSync } from "planeur-wasm";
import type { Screen, State } from "./api";
import type { FromWorker, Outcome, Pixel, ToWorker } from "./protocol";

let engine: Engine;
let size: Pixel | null = null;
let watched = false;
/** Whether the page has shown the last frame, and whether that frame is out of date. */
let shown = true;
let stale = true;
let last = "";
/** The requests that are answered once their generation is reached. */
let travelling: number[] = [];
let timer: ReturnType<typeof setTimeout> | undefined;
let due = false;

// A timer of 0 waits for 4 ms, and a message does not.
const soon = new MessageChannel();
soon.port1.onmessage = () => {
  due = false;
  turn([]);
};

/** Anything thrown but a refusal means that the engine has failed, and ends the worker. */
function attempt(work: () => unknown): Outcome {
  try {
    return { value: work() };
  } catch (error) {
    if (typeof error !== "string") throw error;
    return { error };
  }
}

/** Computes for a moment, tells the page what has changed, and sees to the next turn. */
function turn(replies: FromWorker["replies"], compute = true): void {
  const outcome: Outcome = compute && (watched || travelling.length > 0) ? attempt(() => engine.work()) : {};
  const text = engine.state();
  const state: State = JSON.parse(text);
  if (!state.working) {
    replies.push(...travelling.map((id): [number, Outcome] => [id, { error: outcome.error }]));
    travelling = [];
  }
  stale ||= text !== last;
  const message: FromWorker = { state, replies, failure: outcome.error };
  if (size && watched && shown && stale) {
    message.frame = { size, pixels: engine.paint().buffer };
    shown = stale = false;
  }
  if (text !== last || message.frame || message.failure || replies.length > 0) {
    postMessage(message, { transfer: message.frame ? [message.frame.pixels] : [] });
  }
  last = text;
  clearTimeout(timer);
  const wait = compute ? outcome.value : state.playing || state.working ? 0 : null;
  if (typeof wait === "number" && wait > 0) {
    timer = setTimeout(() => turn([]), Math.ceil(1000 * wait));
  } else if (wait === 0 && !due) {
    due = true;
    soon.port2.postMessage(null);
  }
}

self.onmessage = ({ data }: MessageEvent<ToWorker>) => {
  if ("wasm" in data) {
    initSync({ module: data.wasm });
    engine = new Engine(data.memory, Math.random() * 2 ** 32);
  } else if ("watched" in data) {
    [watched, shown] = [data.watched, true];
    turn([], false);
  } else {
    const { id, name, argument, bytes } = data;
    const outcome = attempt(() => JSON.parse(engine.call(name, JSON.stringify(argument), bytes)));
    const done = outcome.error === undefined;
    if (done && name === "screen") size = (argument as Screen).size;
    if (done && name === "save") outcome.value = engine.file();
    const travels = done && (name === "step" || name === "goTo");
    if (travels) travelling.push(id);
    stale = true;
    turn(travels ? [] : [[id, outcome]], travels);
  }
};
