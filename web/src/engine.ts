// One engine in a worker, as promises.

import { XzReadableStream } from "xz-decompress";
import type { Requests } from "./api";
import { missingDirectives, trusted } from "./policy";
import type { FromWorker, Outcome, Progress, ToWorker } from "./protocol";
import type { Say } from "./words";

/** An eighth of the device's memory, and no more than 500 MB. */
export const MEMORY = Math.floor(
  Math.min((navigator as { deviceMemory?: number }).deviceMemory ?? 4, 4) * 125e6,
);

/** The compiled module and the worker's address, which all engines share. */
let parts: Promise<[WebAssembly.Module, string]> | undefined;

async function unpack(): Promise<[WebAssembly.Module, string]> {
  const text = atob(WASM);
  const packed = new Uint8Array(text.length).map((_, at) => text.charCodeAt(at));
  const unpacked = new Response(new XzReadableStream(new Blob([packed]).stream()));
  const module = await WebAssembly.compile(await unpacked.arrayBuffer());
  return [module, trusted(URL.createObjectURL(new Blob([WORKER], { type: "text/javascript" })))];
}

/** A request has no reply, and not because the engine refused it. */
export class Stopped extends Error {
  constructor(
    readonly reason: "interrupted" | "crash" | "policy",
    readonly directives = "",
  ) {
    super(reason);
  }
}

/** What went wrong, for people. */
export function explain(error: unknown, say: Say): string {
  if (!(error instanceof Stopped)) return error instanceof Error ? error.message : `${error}`;
  if (error.reason === "policy") return `${say("web-policy")} ${error.directives}`;
  return error.reason === "crash" ? say("web-crash") : say("web-cut-short");
}

/** Whether an error only means that a person has moved on. */
export function isInterruption(error: unknown): boolean {
  return error instanceof Stopped && error.reason === "interrupted";
}

export class Engine {
  #worker: Promise<Worker>;
  #waiting = new Map<number, (outcome: Outcome | Stopped) => void>();
  #count = 0;
  #stopped: Stopped | null = null;
  /** It hears the part of a long request that is done. */
  onprogress: (fraction: number) => void = () => {};

  /** `hear` gets each message, or why the engine has failed. */
  constructor(hear: (message: FromWorker | Stopped) => void = () => {}) {
    const fail = async () => {
      const directives = await missingDirectives();
      const failure = directives ? new Stopped("policy", directives) : new Stopped("crash");
      this.stop(failure);
      hear(failure);
    };
    parts ??= unpack();
    this.#worker = parts.then(([module, source]) => {
      const worker = new Worker(source);
      worker.onerror = fail;
      worker.onmessage = ({ data }: MessageEvent<FromWorker | Progress>) => {
        if ("progress" in data) return this.onprogress(data.progress);
        hear(data);
        for (const [id, outcome] of data.replies) {
          this.#waiting.get(id)?.(outcome);
          this.#waiting.delete(id);
        }
      };
      worker.postMessage({ module, memory: MEMORY } satisfies ToWorker);
      return worker;
    });
    this.#worker.catch(fail);
  }

  /** It rejects with the engine's message, or with `Stopped`. */
  ask<Name extends keyof Requests>(
    name: Name,
    argument: Requests[Name][0],
    content: Uint8Array | string = "",
  ): Promise<Requests[Name][1]> {
    return new Promise((resolve, reject) => {
      if (this.#stopped) throw this.#stopped;
      const id = this.#count++;
      this.#waiting.set(id, (outcome) => {
        if (outcome instanceof Stopped) reject(outcome);
        else if (outcome.error) reject(new Error(outcome.error));
        else if (outcome.isCutShort) reject(new Stopped("interrupted"));
        else resolve(outcome.value as Requests[Name][1]);
      });
      const bytes = typeof content === "string" ? new TextEncoder().encode(content) : content;
      this.post({ id, name, argument, bytes });
    });
  }

  stop(why = new Stopped("interrupted")): void {
    this.#stopped ??= why;
    this.#with((worker) => worker.terminate());
    for (const answer of this.#waiting.values()) answer(why);
    this.#waiting.clear();
  }

  post(message: ToWorker): void {
    this.#with((worker) => worker.postMessage(message));
  }

  /** The constructor reports a worker that does not start. */
  #with(use: (worker: Worker) => void): void {
    this.#worker.then(use, () => {});
  }
}

/** The bytes of a file, or enough of them for the engine to refuse it. */
export async function bytesOf(file: Blob): Promise<Uint8Array> {
  return new Uint8Array(await file.slice(0, MEMORY + 1).arrayBuffer());
}
