// A canvas with its engine. It sleeps while it is off screen.

import type { Action, Bindings, Command, Requests, State } from "./api";
import { h, isPhone } from "./dom";
import { Engine, explain, isInterruption, Stopped } from "./engine";
import type { FromWorker, Pixel } from "./protocol";
import { paint, pixelRatio, resize } from "./screen";
import { language, type Say, speaker } from "./words";

/** The requests that show that a person has moved on from what went wrong. */
const DEEDS =
  /^(key|action|press|load|remedy|paste|adapt|readapt|resume|goTo|step|reset|play|tool|pen|speed|piece|annotate|circuit|switch)$/;

interface Events {
  state: State;
  /** A refusal or a failure. */
  trouble: string;
  /** Something to know about the last deed. */
  notice: string;
  deed: null;
  /** Something for a screen reader alone. */
  news: string;
  command: Command;
  /** One anywhere in its document. */
  paste: ClipboardEvent;
}

export class Stage {
  readonly canvas = h("canvas", { tabindex: "0" });
  state: State | null = null;
  say: Say = speaker(language(null));
  /** Whether a person may draw and move the view. If not, a click runs and pauses. */
  isEditable = false;
  /** Whether it is the app's, where nothing else wants the wheel and the keys. */
  isWholePage = false;
  #engine: Engine | null = null;
  #bindings: Bindings = { actions: [], dialogs: [] };
  #events = new EventTarget();
  #isVisible = false;
  /** The size of the element, as the engine last heard it. */
  #outline = "";
  /** It ends what `observe` has begun. */
  #observing = new AbortController();
  /** The last message of an engine that is being given its cells, with the last frame. */
  #withheld: Partial<FromWorker> | null = null;

  /** Whether a moving finger draws. If not, it scrolls the page. */
  get fingersDraw(): boolean {
    return this.canvas.classList.contains("drawing");
  }

  set fingersDraw(draw: boolean) {
    this.canvas.classList.toggle("drawing", draw);
  }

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

  /** Calls `show` with the state, now and whenever it changes. */
  follow(show: (state: State) => void, signal?: AbortSignal): void {
    this.on("state", show, signal);
    if (this.state) show(this.state);
  }

  /** Starts an engine. Nothing is shown or told of it until `setUp` has given it its cells. */
  async start(setUp: () => Promise<void>): Promise<void> {
    const engine = new Engine((message) => this.#hear(engine, message));
    this.#engine = engine;
    this.#withheld = {};
    this.#outline = "";
    this.observe();
    this.act("bindings", null).then((bindings) => {
      this.#bindings = bindings ?? this.#bindings;
    });
    await setUp().finally(() => {
      const { state, frame } = this.#withheld ?? {};
      this.#withheld = null;
      if (frame) paint(this.canvas, frame);
      if (state) this.emit("state", state);
    });
  }

  stop(): void {
    this.#engine?.stop();
    this.#engine = null;
    this.#observing.abort();
  }

  /** Watches the canvas's size and whether it is seen, in the window that it is now in. */
  observe(): void {
    const page = this.canvas.ownerDocument;
    this.#observing.abort();
    if (!this.#engine || !page.defaultView) return;
    this.#observing = new AbortController();
    const { signal } = this.#observing;
    const resizes = new page.defaultView.ResizeObserver(() => this.#measure());
    const sights = new page.defaultView.IntersectionObserver((entries) => {
      this.#isVisible = entries.at(-1)?.isIntersecting ?? false;
      this.#watch();
    });
    for (const observer of [resizes, sights]) {
      observer.observe(this.canvas);
      signal.addEventListener("abort", () => observer.disconnect());
    }
    page.addEventListener("visibilitychange", this.#watch, { signal });
    page.addEventListener("paste", (event) => this.emit("paste", event), { signal });
    this.#measure();
  }

  ask: Engine["ask"] = (name, ...rest) => {
    if (DEEDS.test(name)) this.emit("deed", null);
    return this.#engine?.ask(name, ...rest) ?? Promise.reject(new Stopped("interrupted"));
  };

  /** Like `ask`, but a refusal is shown, and gives `undefined`. */
  act<Name extends keyof Requests>(
    name: Name,
    argument: Requests[Name][0],
    content?: Uint8Array | string,
  ): Promise<Requests[Name][1] | undefined> {
    return this.ask(name, argument, content).catch((error) => void this.report(error));
  }

  report = (error: unknown): void => {
    if (!isInterruption(error)) this.emit("trouble", explain(error, this.say));
  };

  /** Does what a button asks for. */
  async perform(action: Action): Promise<void> {
    await this.act("action", action);
  }

  /** Whether a key does anything here. */
  takes(key: string): boolean {
    return this.#bindings.actions.includes(key) || (this.isWholePage && this.#bindings.dialogs.includes(key));
  }

  #measure(): void {
    const { canvas } = this;
    const ratio = pixelRatio(canvas);
    const size: Pixel = [Math.round(canvas.clientWidth * ratio), Math.round(canvas.clientHeight * ratio)];
    if (!(size[0] > 0 && size[1] > 0)) return;
    resize(canvas, size);
    // In a window or an element of the same size, the canvas has only made room for a note, or taken it back.
    const outer = this.isWholePage ? innerHeight : (canvas.getRootNode() as ShadowRoot).host.clientHeight;
    const outline = `${size[0]} ${ratio} ${outer}`;
    if (outline === this.#outline) this.act("height", size[1]);
    else this.act("screen", { size, ratio, fingers: this.isWholePage && isPhone() });
    this.#outline = outline;
  }

  #watch = (): void => this.#engine?.post({ watched: this.#isVisible && !this.canvas.ownerDocument.hidden });

  #hear(engine: Engine, message: FromWorker | Stopped): void {
    if (message instanceof Stopped) {
      this.report(message);
      return;
    }
    const { state, frame, failure, isAwaited } = message;
    const acknowledge = () => isAwaited && engine.post({ seen: true });
    this.state = state;
    if (this.#withheld) {
      this.#withheld = { state, frame: frame ?? this.#withheld.frame };
      acknowledge();
      return;
    }
    if (frame) {
      (this.canvas.ownerDocument.defaultView ?? window).requestAnimationFrame(() => {
        paint(this.canvas, frame);
        acknowledge();
      });
    } else {
      acknowledge();
    }
    this.emit("state", state);
    if (failure) this.emit("trouble", failure);
  }
}
