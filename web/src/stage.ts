// A canvas with its engine. It sleeps while it is off screen.

import type { Action, Command, Key, Requests, State } from "./api";
import { h } from "./dom";
import { Engine, Stopped } from "./engine";
import type { FromWorker, Pixel } from "./protocol";

/** A larger canvas is drawn at less than the screen's sharpness. */
const MAX_PIXELS = 5e6;

interface Events {
  state: State;
  /** A refusal or a warning. */
  trouble: string;
  /** Something for a screen reader alone. */
  news: string;
  command: Command;
  crash: null;
}

export class Stage {
  readonly canvas = h("canvas");
  state: State | null = null;
  /** Whether a person may draw and move the view. If not, a click runs and pauses. */
  editable = false;
  /** Whether the wheel zooms without the canvas having the focus. */
  greedy = false;
  #engine: Engine | null = null;
  #events = new EventTarget();
  #visible = false;
  #frame: FromWorker["frame"];
  #resizes = new ResizeObserver(() => this.measure());
  #sights = new IntersectionObserver((entries) => {
    this.#visible = entries.at(-1)?.isIntersecting ?? false;
    this.#watch();
  });

  on<Name extends keyof Events>(
    name: Name,
    listen: (detail: Events[Name]) => void,
    signal?: AbortSignal,
  ): void {
    this.#events.addEventListener(name, (event) => listen((event as CustomEvent).detail), { signal });
  }

  emit<Name extends keyof Events>(name: Name, detail: Events[Name]): void {
    this.#events.dispatchEvent(new CustomEvent(name, { detail }));
  }

  start(): void {
    if (this.#engine) return;
    this.#engine = new Engine((message) => this.#hear(message));
    this.#resizes.observe(this.canvas);
    this.#sights.observe(this.canvas);
    document.addEventListener("visibilitychange", this.#watch);
    this.measure();
  }

  stop(): void {
    this.#engine?.stop();
    this.#engine = null;
    this.#resizes.disconnect();
    this.#sights.disconnect();
    document.removeEventListener("visibilitychange", this.#watch);
  }

  ask: Engine["ask"] = (...request) => this.#engine?.ask(...request) ?? Promise.reject(new Stopped());

  /** Like `ask`, but a refusal is shown, and gives `undefined`. */
  act<Name extends keyof Requests>(
    name: Name,
    argument: Requests[Name][0],
    content?: Uint8Array | string,
  ): Promise<Requests[Name][1] | undefined> {
    return this.ask(name, argument, content).catch((error) => void this.report(error));
  }

  report = (error: unknown): void => {
    if (!(error instanceof Stopped))
      this.emit("trouble", error instanceof Error ? error.message : `${error}`);
  };

  /** Does what a button asks for. */
  async perform(action: Action): Promise<void> {
    this.#finish(await this.act("action", action));
  }

  /** Does what a key asks for. */
  async press(key: Key): Promise<void> {
    this.#finish(await this.act("key", key));
  }

  /** Passes on what the engine has left for the page to do. */
  #finish(command: Command | null | undefined): void {
    if (command) this.emit("command", command);
  }

  /** The pixel of the engine's view that is at a place of the window. */
  pixel(x: number, y: number): Pixel {
    const [box, ratio] = [this.canvas.getBoundingClientRect(), this.#ratio()];
    return [Math.floor((x - box.left) * ratio), Math.floor((y - box.top) * ratio)];
  }

  measure(): void {
    const [{ clientWidth, clientHeight }, ratio] = [this.canvas, this.#ratio()];
    const size: Pixel = [Math.round(clientWidth * ratio), Math.round(clientHeight * ratio)];
    if (size[0] > 0 && size[1] > 0) this.act("screen", { size, ratio });
  }

  #ratio(): number {
    return Math.min(
      devicePixelRatio,
      Math.sqrt(MAX_PIXELS / (this.canvas.clientWidth * this.canvas.clientHeight)),
    );
  }

  #watch = (): void => this.#engine?.watch(this.#visible && !document.hidden);

  #hear(message: FromWorker | null): void {
    if (!message) {
      this.stop();
      this.emit("crash", null);
      return;
    }
    this.state = message.state;
    if (message.frame) {
      this.#frame = message.frame;
      requestAnimationFrame(() => this.#paint());
    }
    this.emit("state", message.state);
    const trouble = message.failure ?? message.state.notice;
    if (trouble) this.emit("trouble", trouble);
  }

  #paint(): void {
    if (!this.#frame) return;
    const image = new ImageData(new Uint8ClampedArray(this.#frame.pixels), ...this.#frame.size);
    if (this.canvas.width !== image.width || this.canvas.height !== image.height) {
      [this.canvas.width, this.canvas.height] = this.#frame.size;
    }
    this.#frame = undefined;
    this.canvas.getContext("2d")?.putImageData(image, 0, 0);
    this.#watch();
  }
}
