// One engine in a worker, as promises.

import type { Requests } from "./api";
import type { FromWorker, Outcome, ToWorker } from "./protocol";

/** An eighth of the device's memory, and no more than 500 MB. */
export const MEMORY = Math.floor(
  Math.min((navigator as { deviceMemory?: number }).deviceMemory ?? 4, 4) * 125e6,
);

let parts: Promise<[ArrayBuffer, string]> | undefined;

async function unpack(): Promise<[ArrayBuffer, string]> {
  const text = atob(WASM);
  const packed = new Uint8Array(text.length).map((_, at) => text.charCodeAt(at));
  const stream = new Blob([packed]).stream().pipeThrough(new DecompressionStream("gzip"));
  const source = URL.createObjectURL(new Blob([WORKER], { type: "text/javascript" }));
  return [await new Response(stream).arrayBuffer(), source];
}

/** The engine has failed or been stopped, as against having refused something. */
export class Stopped extends Error {}

export class Engine {
  #worker: Promise<Worker>;
  #waiting = new Map<number, (outcome: Outcome | null) => void>();
  #count = 0;
  #stopped = false;

  /** `hear` gets each message, or `null` if the engine fails. */
  constructor(hear: (message: FromWorker | null) => void = () => {}) {
    const fail = () => {
      this.stop();
      hear(null);
    };
    parts ??= unpack();
    this.#worker = parts.then(([wasm, source]) => {
      const worker = new Worker(source);
      worker.onerror = fail;
      worker.onmessage = ({ data }: MessageEvent<FromWorker>) => {
        hear(data);
        for (const [id, outcome] of data.replies) {
          this.#waiting.get(id)?.(outcome);
          this.#waiting.delete(id);
        }
      };
      worker.postMessage({ wasm, memory: MEMORY } satisfies ToWorker);
      return worker;
    });
    this.#worker.catch(fail);
  }

  /** It rejects with the engine's message. */
  ask<Name extends keyof Requests>(
    name: Name,
    argument: Requests[Name][0],
    content: Uint8Array | string = "",
  ): Promise<Requests[Name][1]> {
    return new Promise((resolve, reject) => {
      if (this.#stopped) throw new Stopped();
      const id = this.#count++;
      this.#waiting.set(id, (outcome) => {
        if (!outcome) reject(new Stopped());
        else if (outcome.error) reject(new Error(outcome.error));
        else resolve(outcome.value as Requests[Name][1]);
      });
      this.#post({
        id,
        name,
        argument,
        bytes: typeof content === "string" ? new TextEncoder().encode(content) : content,
      });
    });
  }

  watch(watched: boolean): void {
    this.#post({ watched });
  }

  stop(): void {
    this.#stopped = true;
    this.#with((worker) => worker.terminate());
    for (const answer of this.#waiting.values()) answer(null);
    this.#waiting.clear();
  }

  #post(message: ToWorker): void {
    this.#with((worker) => worker.postMessage(message));
  }

  /** The constructor reports a worker that does not start. */
  #with(use: (worker: Worker) => void): void {
    this.#worker.then(use, () => {});
  }
}
