// <planeur-life>. docs/web.md describes it.
//
// Its life is one queue of tasks, which starts once it is in a page that has been read. Each change of
// attributes and each call joins the queue, so they take effect in order. A while after it has left the page it
// parks: it keeps a snapshot and ends its worker, and the next task starts another.

import type { Snapshot, State } from "../api";
import { explain } from "../engine";
import type { Notes } from "../notes";
import { Stage } from "../stage";
import { type Attributes, OBSERVED, readAttributes } from "./attributes";
import { Cells, setting } from "./cells";
import { Face } from "./face";
import { Queue } from "./queue";

/** The milliseconds out of the page before it parks. One that is only being moved is back by then. */
const GRACE = 2000;

const USUAL_SPEED = "15";

/** The attributes as they were when a task was queued. */
interface Change {
  attributes: Attributes;
  /** How many times `pattern` or `src` had changed by then. */
  origins: number;
  /** It aborts when other cells are asked for. */
  signal: AbortSignal;
}

/** The inside of an element, for the app to draw on. */
export let host: (element: PlaneurLife) => { stage: Stage; notes: Notes };

export class PlaneurLife extends HTMLElement {
  static observedAttributes = OBSERVED;

  static {
    host = (element) => {
      element.#isHosted = true;
      return { stage: element.#stage, notes: element.#face.notes };
    };
  }

  #stage = new Stage();
  #face = new Face(this.attachShadow({ mode: "open" }), this.#stage);
  #cells = new Cells(this.#stage);
  #isHosted = false;
  #queue: Queue;
  #begin = () => {};
  /** The last change that was queued. */
  #latest: Change | null = null;
  /** The same, for as long as it is the last task and has not begun. A new change is then merged into it. */
  #mergeable: Change | null = null;
  #first: Change | null = null;
  #applied: Change | null = null;
  #fetching = new AbortController();
  /** What keeps the attributes of the look from having their effect. */
  #lookFault: unknown;
  #parked: { snapshot: Snapshot; isPlaying: boolean } | null = null;
  #parking: ReturnType<typeof setTimeout> | undefined;
  /** The state that scripts have been told of. There is none until it has had cells. */
  #seen: State | null = null;

  constructor() {
    super();
    this.#stage.on("state", (state) => this.#notice(state));
    const begun = new Promise<void>((begin) => {
      this.#begin = begin;
    });
    this.#queue = new Queue(begun.then(() => this.#stage.start(() => this.#apply(this.#firstChange()))));
  }

  /** It resolves once the attributes have taken effect, and rejects if one of them cannot. */
  get ready(): Promise<void> {
    return this.#queue.drain().then(() => {
      if (this.#fault) this.#raise(this.#fault);
    });
  }

  get generation(): bigint {
    return BigInt(this.#seen?.generation ?? 0);
  }

  get population(): bigint {
    return BigInt(this.#seen?.population ?? 0);
  }

  async play(): Promise<void> {
    await this.#enqueue("add", () => this.#stageWithCells.ask("play", true));
  }

  async pause(): Promise<void> {
    await this.#enqueue("overtake", () => this.#stage.ask("play", false));
  }

  async step(generations: number | bigint | string = 1): Promise<void> {
    const { arrival } = await this.#enqueue("add", async () => {
      const arrival = this.#stageWithCells.ask("step", `${generations}`);
      this.#queue.hold(arrival);
      this.#cells.hasStepped = true;
      return { arrival };
    });
    await arrival.catch(this.#raise);
  }

  async reset(): Promise<void> {
    await this.#enqueue("overtake", () => {
      this.#cells.hasStepped = false;
      return this.#stage.ask("reset", null);
    });
  }

  async load(text: string): Promise<void> {
    this.#firstChange();
    const signal = this.#giveUpFetching();
    const attributes = readAttributes(this);
    const loading = this.#enqueue("overtake", async () => {
      await this.#cells.load(`${text}`, attributes);
      this.#showStatus();
    });
    // If the text is refused, a `src` that was given up for it is wanted after all.
    this.#queue.add(async () => {
      if (this.#cells.status !== "givenUp") return;
      await this.#openCells({ attributes, signal });
      this.#showStatus();
    });
    await loading;
  }

  save(): Promise<string> {
    return this.#enqueue("add", () => this.#stageWithCells.ask("write", { kind: "text" }));
  }

  connectedCallback(): void {
    const page = this.ownerDocument;
    // The element's text is not there until the page has been read.
    if (page.readyState === "loading") page.addEventListener("DOMContentLoaded", () => this.#begin());
    else this.#begin();
    this.attributeChangedCallback();
  }

  disconnectedCallback(): void {
    this.#parkLater();
  }

  adoptedCallback(): void {
    this.#face.adoptStyles();
    this.#stage.observe();
  }

  attributeChangedCallback(): void {
    if (this.isConnected || this.#latest) this.#face.dress(readAttributes(this), this.#isHosted);
    if (!this.#latest) return;
    const change = this.#readChange();
    // Attributes that are set one after another take effect together.
    if (this.#mergeable) {
      Object.assign(this.#mergeable, change);
      return;
    }
    this.#enqueue("add", () => {
      if (this.#mergeable === change) this.#mergeable = null;
      return this.#apply({ ...change });
    }).catch(this.#stage.report);
    this.#mergeable = change;
  }

  /** It throws the reason if the element has never had any. */
  get #stageWithCells(): Stage {
    if (!this.#seen && this.#cells.fault) throw this.#cells.fault;
    return this.#stage;
  }

  get #fault(): unknown {
    return this.#cells.fault ?? this.#lookFault;
  }

  /** The attributes as they are at the first call, or else when it begins. Later ones wait for their turn. */
  #firstChange(): Change {
    this.#first ??= this.#readChange();
    return this.#first;
  }

  #readChange(): Change {
    const attributes = readAttributes(this);
    const before = this.#latest?.attributes ?? attributes;
    let origins = this.#latest?.origins ?? 0;
    if (attributes.pattern !== before.pattern || attributes.src !== before.src) {
      this.#giveUpFetching();
      origins++;
    }
    this.#latest = { attributes, origins, signal: this.#fetching.signal };
    return { ...this.#latest };
  }

  /** Returns the signal for the next file. */
  #giveUpFetching(): AbortSignal {
    this.#fetching.abort();
    this.#fetching = new AbortController();
    return this.#fetching.signal;
  }

  #enqueue<Value>(turn: "add" | "overtake", task: () => Promise<Value>): Promise<Value> {
    this.#firstChange();
    this.#mergeable = null;
    return this.#queue[turn](() => this.#wake().then(task))
      .finally(() => this.#parkLater())
      .catch(this.#raise);
  }

  #raise = (error: unknown): never => {
    throw new Error(explain(error, this.#stage.say));
  };

  /** It never rejects: a fault is shown, and kept for `ready`. */
  async #apply(change: Change): Promise<void> {
    const { attributes, origins } = change;
    const before = this.#applied?.attributes;
    const isNew = origins !== this.#applied?.origins;
    this.#applied = change;
    await this.#applyLook(attributes, before);
    if (isNew) {
      await this.#openCells(change);
    } else if (before) {
      const isAdapted = JSON.stringify(setting(attributes)) !== JSON.stringify(setting(before));
      if (isAdapted) await this.#cells.adapt(attributes);
      if (attributes.autoplay !== before.autoplay) await this.#autoplay(attributes);
    }
    if (before && !this.#fault) this.#stage.emit("deed", null);
    this.#showStatus();
  }

  /** Where an attribute has not changed, what a person has chosen since stays. */
  async #applyLook({ theme, lang, speed, ages }: Attributes, before?: Attributes): Promise<void> {
    const stage = this.#stage;
    const requests = [stage.ask("look", { theme: theme ?? "light", lang })];
    // Until one is asked for, a circuit sets its own speed.
    if (speed !== (before?.speed ?? null) || this.#lookFault)
      requests.push(stage.ask("speed", speed ?? USUAL_SPEED));
    if (ages !== before?.ages) requests.push(stage.ask("ages", ages));
    this.#lookFault = await Promise.all(requests).then(
      () => undefined,
      (error) => error,
    );
  }

  async #openCells({ attributes, signal }: Omit<Change, "origins">): Promise<void> {
    if (attributes.src && !attributes.pattern) this.#face.cover("awaited");
    await this.#cells.open(attributes, this.textContent ?? "", signal);
    await this.#autoplay(attributes);
  }

  async #autoplay({ autoplay }: Attributes): Promise<void> {
    const isCalm = matchMedia("(prefers-reduced-motion: reduce)").matches;
    await this.#stage.act("play", autoplay && !isCalm && this.#cells.status === "loaded");
  }

  #showStatus(): void {
    const { status, fault } = this.#cells;
    if (status === "refused") this.#face.cover({ cause: explain(fault, this.#stage.say) });
    else this.#face.cover(status === "loaded" ? null : "awaited");
    if (status === "refused") this.#stage.emit("deed", null);
    else if (this.#fault) this.#stage.report(this.#fault);
    if (!this.#seen && this.#stage.state) this.#notice(this.#stage.state);
  }

  #parkLater(): void {
    clearTimeout(this.#parking);
    if (this.isConnected || this.#stage.isWholePage) return;
    this.#parking = setTimeout(() => {
      this.#mergeable = null;
      // Cells that are too many for a snapshot stay in their worker.
      this.#queue.add(() => this.#park()).catch(() => {});
    }, GRACE);
  }

  async #park(): Promise<void> {
    if (this.isConnected || this.#parked) return;
    if (this.#stage.state?.working) return this.#parkLater();
    const snapshot = await this.#stage.ask("snapshot", null);
    if (this.isConnected) return;
    this.#parked = { snapshot, isPlaying: this.#stage.state?.playing ?? false };
    this.#stage.stop();
  }

  async #wake(): Promise<void> {
    const stage = this.#stage;
    if (!this.#parked || !this.#applied || !stage.state) return;
    const { snapshot, isPlaying } = this.#parked;
    const { speed, ages } = stage.state;
    const { attributes } = this.#applied;
    this.#parked = null;
    const resume = async () => {
      const lookFault = this.#lookFault;
      await Promise.all([
        this.#applyLook({ ...attributes, speed, ages }),
        stage.ask("load", { link: snapshot.edits[0], fresh: true }),
        stage.ask("resume", snapshot),
        stage.ask("play", isPlaying),
      ]);
      this.#lookFault = lookFault;
      // The new engine counts its editions afresh, and no cell has changed.
      if (this.#seen && stage.state) this.#seen = { ...this.#seen, edition: stage.state.edition };
    };
    await this.#cells.carryOver(() => stage.start(resume));
  }

  #notice(state: State): void {
    const seen = this.#seen;
    if (!seen && this.#cells.status !== "loaded") return;
    this.#seen = state;
    const parts = ["generation", "population", "edition"] as const;
    const hasChanged = parts.some((part) => seen?.[part] !== state[part]);
    if (hasChanged) this.dispatchEvent(new Event("change", { bubbles: true }));
  }
}
