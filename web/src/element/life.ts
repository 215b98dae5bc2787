// <planeur-life>. docs/web.md describes it.

import type { State } from "./api";
import common from "./common.css";
import { button, h, write } from "./dom";
import own from "./element.css";
import { MEMORY } from "./engine";
import { listen } from "./input";
import { Stage } from "./stage";
import { transport } from "./transport";
import { language, sentence, speaker } from "./words";

/** The attributes that say what to load. */
const SOURCE = ["pattern", "src", "rule", "grid", "alive"];

const stages = new WeakMap<PlaneurLife, Stage>();

/** Gives the app the inside of an element, which is then the app's to fill and to report on. */
export function takeOver(element: PlaneurLife): Stage {
  const stage = stages.get(element) as Stage;
  stage.editable = stage.greedy = true;
  return stage;
}

/** The bytes of a file, or enough of them for the engine to refuse it. */
export async function bytesOf(file: Blob): Promise<Uint8Array> {
  return new Uint8Array(await file.slice(0, MEMORY + 1).arrayBuffer());
}

export class PlaneurLife extends HTMLElement {
  static observedAttributes = [
    ...SOURCE,
    "theme",
    "speed",
    "autoplay",
    "controls",
    "lang",
    "width",
    "height",
  ];

  #stage = new Stage();
  #size = h("style");
  #bar = h("div", { class: "icons" });
  #status = h("p");
  #trouble = h("p", { class: "trouble", role: "alert" });
  #news = h("p", { class: "unseen", role: "status" });
  #skin = h("div", { class: "skin" }, this.#stage.canvas, this.#bar, this.#trouble, this.#news);
  #controls = new AbortController();
  /** The attributes that have changed since the engine was last told. */
  #changed = new Set<string>();
  #connected: () => void = () => {};
  #ready = new Promise<void>((resolve) => {
    this.#connected = resolve;
  });
  /** The cells, while the element is out of the page and has no engine. */
  #parked: Promise<string | undefined> | undefined;
  #seen: State | null = null;

  constructor() {
    super();
    const stage = this.#stage;
    stages.set(this, stage);
    listen(stage);
    stage.on("state", (state) => this.#show(state));
    stage.on("news", (text) => write(this.#news, text));
    stage.on("trouble", (text) => this.#complain(text));
    stage.on("crash", () => this.#complain(this.#say("web-crash")));
    this.attachShadow({ mode: "open" }).append(h("style", {}, common + own), this.#size, this.#skin);
  }

  /** It resolves once the attributes have taken effect, and rejects if the pattern cannot be loaded. */
  get ready(): Promise<void> {
    return this.#ready;
  }

  get generation(): bigint {
    return BigInt(this.#stage.state?.generation ?? 0);
  }

  get population(): bigint {
    return BigInt(this.#stage.state?.population ?? 0);
  }

  play(): Promise<void> {
    return this.#after(() => this.#stage.ask("play", true));
  }

  pause(): Promise<void> {
    return this.#after(() => this.#stage.ask("play", false));
  }

  step(generations: number | bigint | string = 1): Promise<void> {
    return this.#after(() => this.#stage.ask("step", `${generations}`));
  }

  reset(): Promise<void> {
    return this.#after(async () => {
      await this.#stage.perform("reset");
      await this.#stage.ask("step", "0");
    });
  }

  load(text: string): Promise<void> {
    return this.#after(() => this.#stage.ask("load", this.#wishes(), `${text}`));
  }

  async save(): Promise<string> {
    await this.#after(async () => {});
    return this.#stage.ask("write", "text");
  }

  connectedCallback(): void {
    this.#connected();
    for (const name of PlaneurLife.observedAttributes) this.attributeChangedCallback(name, null, "");
  }

  disconnectedCallback(): void {
    // An element that is only being moved comes back at once.
    this.#parked = this.#stage.ask("write", "text").catch(() => undefined);
    this.#parked.then(() => this.isConnected || this.#stage.stop());
  }

  attributeChangedCallback(name: string, before: string | null, now: string | null): void {
    if (!this.isConnected || before === now) return;
    if (this.#changed.size === 0) {
      this.#ready = this.#ready.catch(() => {}).then(() => this.#apply());
      this.#ready.catch(this.#stage.report);
    }
    this.#changed.add(name);
    this.#dress();
  }

  get #language() {
    return language(this.closest("[lang]")?.getAttribute("lang"));
  }

  get #say() {
    return speaker(this.#language);
  }

  #wishes() {
    return {
      rule: this.getAttribute("rule"),
      grid: this.getAttribute("grid"),
      alive: this.getAttribute("alive"),
    };
  }

  /** Does something once the attributes have been seen to, well or not. */
  async #after(work: () => Promise<unknown>): Promise<void> {
    for (let ready: Promise<void> | undefined; ready !== this.#ready; ) {
      ready = this.#ready;
      await ready.catch(() => {});
    }
    await work();
  }

  async #apply(): Promise<void> {
    // The element's text is not there until the page has been read.
    if (document.readyState === "loading") {
      await new Promise((resolve) => document.addEventListener("DOMContentLoaded", resolve));
    }
    const [stage, changed, parked] = [this.#stage, new Set(this.#changed), await this.#parked];
    this.#changed.clear();
    this.#parked = undefined;
    stage.start();
    write(this.#trouble, "");
    await stage.act("look", { theme: this.getAttribute("theme") ?? "light", lang: this.#language });
    const speed = this.getAttribute("speed");
    if (speed && changed.has("speed")) await stage.act("speed", speed);
    const reloads = SOURCE.some((name) => changed.has(name));
    if (parked) await stage.ask("load", { fresh: true }, parked);
    else if (reloads) await this.#load();
    const calm = matchMedia("(prefers-reduced-motion: reduce)").matches;
    if (this.hasAttribute("autoplay") && !calm && (reloads || changed.has("autoplay")))
      await stage.ask("play", true);
  }

  async #load(): Promise<void> {
    const [source, file] = [
      { ...this.#wishes(), name: this.getAttribute("pattern"), fresh: true },
      this.getAttribute("src"),
    ];
    if (source.name || !file) return void (await this.#stage.ask("load", source, this.textContent ?? ""));
    const response = await fetch(file).catch(() => null);
    if (!response?.ok) throw new Error(`${this.#say("web-unreachable")} ${file}`);
    await this.#stage.ask("load", { ...source, file }, await bytesOf(await response.blob()));
  }

  /** The size, the colours and the controls. */
  #dress(): void {
    const [stage, say, controls] = [this.#stage, this.#say, this.hasAttribute("controls")];
    const theme = this.getAttribute("theme") ?? "";
    const side = (name: string, usual: number) => {
      const length = (this.getAttribute(name) ?? "").replace(/^[\d.]+$/, "$&px");
      return `${name}: ${/^[\d.]+[a-z%]+$/.test(length) ? length : `${/^classi/.test(theme) && !controls ? 200 : usual}px`};`;
    };
    write(this.#size, `:host { ${side("width", 480)} ${side("height", 320)} }`);
    this.#skin.classList.toggle("dark", /^(dark|sombre)$/.test(theme));
    stage.editable = controls || stage.greedy;
    stage.canvas.tabIndex = 0;
    stage.canvas.role = stage.editable ? "application" : "img";
    stage.canvas.ariaLabel = stage.editable ? say("web-grid-editable") : say("web-grid");
    this.#controls.abort();
    this.#controls = new AbortController();
    const fit = button("fit", say("web-fit"), () => stage.perform("fit"));
    this.#bar.replaceChildren(
      ...(controls ? [...transport(stage, say, this.#controls.signal), fit, this.#status] : []),
    );
  }

  #show(state: State): void {
    const seen = this.#seen;
    this.#seen = state;
    write(this.#status, state.status);
    this.#stage.canvas.dataset.tool = this.#stage.editable ? state.tool : "";
    const resting = (state: State | null) => !state?.playing && !state?.working;
    const moved = seen?.generation !== state.generation;
    if (seen && resting(state) && (moved || !resting(seen))) write(this.#news, state.status);
    if (moved || seen?.population !== state.population || seen?.edition !== state.edition) {
      if (state.playing || seen?.edition !== state.edition) write(this.#trouble, "");
      this.dispatchEvent(new Event("change", { bubbles: true }));
    }
  }

  #complain(message: string): void {
    if (!this.#stage.greedy) write(this.#trouble, sentence(message));
  }
}
