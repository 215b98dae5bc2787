// What an element shows and says: its size, its controls, and its words for a screen reader.

import type { State } from "../api";
import common from "../common.css";
import { button, h, styleSheet, write } from "../dom";
import { listenToInput } from "../input";
import { keepKeysOnGrid } from "../keyboard";
import { Notes } from "../notes";
import type { Stage } from "../stage";
import { transport } from "../transport";
import { sentence, speaker } from "../words";
import type { Attributes } from "./attributes";
import own from "./face.css";
import { newsOf } from "./news";

const sharedStyles = new WeakMap<Window, CSSStyleSheet>();

export class Face {
  readonly notes: Notes;
  #stage: Stage;
  #root: ShadowRoot;
  #size = styleSheet(":host {}");
  #cover = h("p", { class: "cover" });
  #bar = h("div", { class: "icons bar" });
  #status = h("p");
  #news = h("p", { class: "unseen", role: "status" });
  #skin: HTMLElement;
  #controls = new AbortController();
  #attributes: Attributes | null = null;
  #seen: State | null = null;

  constructor(root: ShadowRoot, stage: Stage) {
    this.#stage = stage;
    this.#root = root;
    this.notes = new Notes(stage);
    const view = h("div", { class: "view" }, stage.canvas);
    this.#skin = h("div", { class: "skin" }, view, this.notes.element, this.#bar, this.#cover, this.#news);
    root.append(this.#skin);
    this.adoptStyles();
    listenToInput(stage);
    keepKeysOnGrid(stage, this.#bar);
    stage.on("state", (state) => this.#show(state));
    stage.on("news", (text) => this.#announce(text));
  }

  /** Gives it style sheets of the window that it is now in, as those of another have no effect there. */
  adoptStyles(): void {
    const owner = this.#root.ownerDocument.defaultView;
    if (!owner) return;
    const shared = sharedStyles.get(owner) ?? styleSheet(common + own, owner);
    sharedStyles.set(owner, shared);
    this.#size = styleSheet(this.#size.cssRules[0]?.cssText ?? "", owner);
    this.#root.adoptedStyleSheets = [shared, this.#size];
  }

  /** Puts words in the place of the grid and its controls, while it has not the cells that were asked for. */
  cover(why: "awaited" | { cause: string } | null): void {
    const isAwaited = why === "awaited";
    const words = isAwaited ? this.#stage.say("web-loading") : sentence(why?.cause ?? "");
    this.#cover.role = isAwaited ? "status" : "alert";
    this.#cover.classList.toggle("alarm", !isAwaited);
    write(this.#cover, words);
    this.#skin.classList.toggle("covered", why !== null);
  }

  /** `isHosted` says that the app draws on it, and gives it controls of its own. */
  dress(attributes: Attributes, isHosted: boolean): void {
    const before = this.#attributes;
    this.#attributes = attributes;
    const { theme, controls, lang } = attributes;
    this.#stage.say = speaker(lang);
    this.#stage.isEditable = controls || isHosted;
    this.#stage.canvas.role = this.#stage.isEditable ? "application" : "img";
    this.#skin.classList.toggle("dark", /^(dark|sombre)$/i.test(theme ?? ""));
    const isApplet = /^classi/i.test(theme ?? "") && !controls;
    this.#setSide("width", attributes.width, isApplet ? 200 : 480);
    this.#setSide("height", attributes.height, isApplet ? 200 : 320);
    this.#label();
    if (controls !== (before?.controls ?? false) || (controls && lang !== before?.lang))
      this.#makeControls(controls);
  }

  #setSide(name: string, length: string | null, usual: number): void {
    const { style } = this.#size.cssRules[0] as CSSStyleRule;
    style.setProperty(name, `${usual}px`);
    // The browser ignores what is no length.
    if (length) style.setProperty(name, /^[\d.]+$/.test(length) ? `${length}px` : length);
  }

  #label(): void {
    const { canvas, say, state, isEditable } = this.#stage;
    const about = isEditable ? say("web-grid-editable") : say("web-grid");
    const parts = [this.#attributes?.["aria-label"], state?.name, ...(state?.labels ?? []), about];
    const label = parts.filter(Boolean).join(". ");
    if (canvas.ariaLabel !== label) canvas.ariaLabel = label;
  }

  #makeControls(isWanted: boolean): void {
    const stage = this.#stage;
    const focused = [...this.#bar.children].findIndex((control) => control.matches(":focus"));
    this.#controls.abort();
    this.#controls = new AbortController();
    const fit = button("fit", stage.say("web-fit"), () => stage.perform("fit"));
    const controls = isWanted ? [...transport(stage, this.#controls.signal), fit, this.#pencil()] : [];
    this.#bar.replaceChildren(...controls, ...(isWanted ? [this.#status] : []));
    if (!isWanted) stage.fingersDraw = false;
    if (focused >= 0) (controls[focused] ?? stage.canvas).focus();
  }

  /** The button that makes a finger draw instead of scrolling the page. */
  #pencil(): HTMLButtonElement {
    const stage = this.#stage;
    const toggle = () => {
      stage.fingersDraw = !stage.fingersDraw;
      pencil.ariaPressed = `${stage.fingersDraw}`;
    };
    const pencil = button("draw", stage.say("tool-draw"), toggle, "pencil");
    pencil.ariaPressed = `${stage.fingersDraw}`;
    return pencil;
  }

  #show(state: State): void {
    const seen = this.#seen;
    this.#seen = state;
    write(this.#status, state.status);
    this.#label();
    const tool = state.annotating ? "annotate" : (state.tool ?? "ask");
    this.#stage.canvas.dataset.tool = this.#stage.isEditable ? tool : "";
    if (!seen || state.edition === 0) return;
    const { say, isWholePage } = this.#stage;
    const news = newsOf(seen, state, say, isWholePage || this.#root.activeElement !== null);
    if (news) this.#announce(news);
    if (state.tool && seen.tool && state.tool !== seen.tool && this.#attributes?.controls) {
      this.#stage.emit("notice", say(`tool-${state.tool}`));
    }
  }

  /** A new node is read out even if its text is that of the last. */
  #announce(text: string): void {
    this.#news.replaceChildren(h("span", {}, text));
  }
}
