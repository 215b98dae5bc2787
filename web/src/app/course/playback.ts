// The run of an answer. The engine computes it, some generations at a time.

import type { Frame } from "../../course-api";

const BATCH = 60;

/** A run pauses by itself here. */
const LAST_GENERATION = 10_000;

/** The most frames in a second. A faster run skips generations. */
const FRAME_RATE = 30;

export class Playback {
  /** The generation that is asked for, and the last that has come. */
  generation = 0;
  frame: Frame | null = null;
  /** Generations a second. */
  speed = 1;
  #batches = new Map<number, Promise<Frame[]>>();
  /** It stands for the run that is going on. */
  #run: object | null = null;

  constructor(
    readonly compute: (from: number, count: number) => Promise<Frame[]>,
    readonly show: () => void,
    readonly fail: (error: unknown) => void,
  ) {}

  get isPlaying(): boolean {
    return this.#run !== null;
  }

  /** Goes back to the start, of a pattern that may be another. */
  rewind(): void {
    this.#batches = new Map();
    this.#run = null;
    this.generation = 0;
    this.frame = null;
    this.show();
  }

  pause(): void {
    this.#run = null;
    this.show();
  }

  goTo(generation: number): Promise<void> {
    this.pause();
    return this.#reach(Math.max(generation, 0));
  }

  async play(): Promise<void> {
    const run = {};
    this.#run = run;
    this.show();
    while (this.#run === run) {
      const stride = Math.ceil(this.speed / FRAME_RATE);
      const beat = new Promise((wake) => setTimeout(wake, (1000 * stride) / this.speed));
      await Promise.all([beat, this.#reach(this.generation + stride)]);
      const isOver = this.frame?.isEmpty || this.generation >= LAST_GENERATION;
      if (this.#run === run && isOver) this.pause();
    }
  }

  async #reach(generation: number): Promise<void> {
    this.generation = generation;
    const batches = this.#batches;
    const first = generation - (generation % BATCH);
    if (generation === 0) {
      this.frame = null;
      return this.show();
    }
    const batch = batches.get(first) ?? this.compute(first, BATCH);
    batches.set(first, batch);
    batches.delete(first - 2 * BATCH);
    try {
      const frames = await batch;
      if (batches !== this.#batches || generation !== this.generation) return;
      this.frame = frames[generation - first] ?? null;
      this.show();
    } catch (error) {
      if (batches !== this.#batches) return;
      this.rewind();
      this.fail(error);
    }
  }
}
