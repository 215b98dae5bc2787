// <planeur-app>: the whole page, around one <planeur-life>.

import type { Command, State } from "../api";
import common from "../common.css";
import { h, write } from "../dom";
import { takeOver } from "../element";
import { pressKey } from "../input";
import { language, sentence, speaker } from "../words";
import own from "./app.css";
import { footer, header, overlays, toolbar } from "./bars";
import { type Context, type Look, studio } from "./context";
import dialogs from "./dialog.css";
import { chooseFile, copy, openFile, showFiles } from "./files";
import { showGallery } from "./gallery";
import { showSettings } from "./settings";
import { drawingKey, keep, recall } from "./storage";

const DARK = matchMedia("(prefers-color-scheme: dark)");

export class PlaneurApp extends HTMLElement {
  #life = h("planeur-life", { width: "100%", height: "100%" });
  #stage = takeOver(this.#life);
  #main = h("main", {}, this.#life);
  #note = h("p", { class: "note", role: "status" });
  #reason = h("p", { class: "note" });
  #wishes: Look = { theme: recall("theme") ?? "auto", lang: language(recall("lang")) };
  #layout = new AbortController();
  #question = new AbortController();
  /** The edition that is in storage, once the first pattern is up. */
  #kept: number | null = null;
  #seen: State | null = null;

  connectedCallback(): void {
    const stage = this.#stage;
    this.className = "skin";
    document.head.append(h("style", {}, common + own + dialogs));
    this.append(this.#main);
    this.#main.append(h("div", { class: "notes" }, this.#reason, this.#note));
    stage.on("state", (state) => this.#show(state));
    stage.on("trouble", (text) => this.#tell(sentence(text), true));
    stage.on("command", (command) => this.#obey(command).catch(stage.report));
    stage.on("crash", () => this.#tell(this.#context.say("web-crash"), true));
    this.#listen();
    this.#build();
    this.#open().catch(stage.report);
  }

  get #context(): Context {
    const { theme, lang } = this.#wishes;
    const look = { lang, theme: theme === "auto" ? (DARK.matches ? "dark" : "light") : theme };
    return {
      stage: this.#stage,
      say: speaker(lang),
      look,
      root: this,
      signal: this.#layout.signal,
      tell: (text) => this.#tell(text),
    };
  }

  /** Lays the page out, in its language and its theme. */
  #build(): void {
    this.#layout.abort();
    this.#layout = new AbortController();
    const context = this.#context;
    document.documentElement.lang = context.look.lang;
    this.classList.toggle("dark", context.look.theme === "dark");
    for (const [name, value] of Object.entries(context.look)) this.#life.setAttribute(name, value);
    const [top, floating, below] = [header(context), overlays(context), [toolbar(context), footer(context)]];
    this.#main.before(top);
    this.#life.after(...floating);
    this.#main.after(...below);
    context.signal.addEventListener("abort", () => {
      for (const part of [top, ...floating, ...below]) part.remove();
    });
  }

  /** The page's own pattern, then the drawing that was kept, then a link's: undo goes back through them. */
  async #open(): Promise<void> {
    await this.#life.ready;
    const [stage, start] = [this.#stage, this.getAttribute("start")];
    const drawing = recall(drawingKey(start));
    await stage.act(
      "load",
      start ? { link: start, fresh: true } : { name: "glider", grid: "torus:24x18", fresh: true },
    );
    if (drawing) await stage.act("load", { link: drawing });
    else this.#tell(this.#context.say("web-welcome"));
    this.#kept = stage.state?.edition ?? 0;
    await this.#followLink();
    this.toggleAttribute("ready", true);
  }

  async #followLink(): Promise<void> {
    if (location.hash.length < 2) return;
    const link = location.hash;
    // Left in the address, it would replace the drawing at each reload.
    history.replaceState(null, "", location.pathname + location.search);
    await this.#stage.act("load", { link });
  }

  #listen(): void {
    const stage = this.#stage;
    const isFree = (event: Event) => !(event.target as Element).closest?.("dialog, input, select, textarea");
    DARK.addEventListener("change", () => this.#build());
    addEventListener("hashchange", () => this.#followLink());
    addEventListener("keydown", (event) => {
      const presses =
        event.target instanceof HTMLButtonElement && (event.key === "Enter" || event.key === " ");
      if (isFree(event) && !presses) pressKey(stage, event);
    });
    addEventListener("paste", (event) => {
      const text = event.clipboardData?.getData("text");
      if (isFree(event) && text) stage.act("paste", {}, text);
    });
    addEventListener("dragover", (event) => event.preventDefault());
    addEventListener("drop", (event) => {
      event.preventDefault();
      const [file, text] = [event.dataTransfer?.files[0], event.dataTransfer?.getData("text")];
      if (file) openFile(this.#context, file);
      else if (text) stage.act("load", {}, text);
    });
  }

  async #obey(command: Command): Promise<void> {
    const context = this.#context;
    switch (command) {
      case "copy":
        return void copy(await this.#stage.ask("clipboard", null));
      case "identify":
        return this.#identify(context);
      case "gallery":
        return showGallery(context);
      case "open":
        return chooseFile(context);
      case "save":
        return showFiles(context);
      default:
        return showSettings(context, command, this.#wishes, (wishes) => {
          this.#wishes = wishes;
          for (const [name, value] of Object.entries(wishes)) keep(name, value);
          this.#tell("");
          this.#build();
          return this.#life.ready.then(() => this.#context);
        });
    }
  }

  async #identify(context: Context): Promise<void> {
    await this.#stage.ask("play", false);
    this.#tell(context.say("web-thinking"));
    const engine = await studio(context, this.#question.signal);
    this.#tell(await engine.ask("identify", null));
  }

  /** A new sentence also ends the search for the last one's answer. */
  #tell(text: string, alarming = false): void {
    this.#question.abort();
    this.#question = new AbortController();
    this.#note.classList.toggle("alarm", alarming);
    write(this.#note, text);
  }

  #show(state: State): void {
    const seen = this.#seen;
    this.#seen = state;
    if (seen?.edition !== state.edition || (state.playing && !seen?.playing) || seen?.why !== state.why)
      this.#tell("");
    write(this.#reason, state.why ? (state.reason ?? this.#context.say("web-why-hint")) : "");
    if (this.#kept === null || state.edition === 0 || state.edition === this.#kept) return;
    this.#kept = state.edition;
    this.#stage.act("write", "link").then((link) => {
      if (link && !keep(drawingKey(this.getAttribute("start")), link))
        this.#tell(this.#context.say("web-not-kept"), true);
    });
  }
}
