// <planeur-app>: the whole page, around one <planeur-life>.

import type { Command } from "../api";
import { h, isPhone, styleSheet } from "../dom";
import { host } from "../element/life";
import { keepKeysOnGrid, pressKey } from "../keyboard";
import { language, speaker } from "../words";
import { header, pens, questions, refusal, toolbar } from "./bars";
import { switchboard } from "./circuit";
import type { Context, Look } from "./context";
import { currentEntry, onTravel } from "./course/history";
import { listDrawings, pageOf } from "./drawings";
import { tellFate } from "./fate";
import { chooseFile, openFiles, showFiles } from "./files";
import { footer } from "./footer";
import { showGallery } from "./gallery";
import { Keeper } from "./keeper";
import { editLabel } from "./label";
import { enterLearn, learnBars, offerToLearn, travel } from "./learn";
import { showSettings } from "./settings";
import { keep, recall } from "./storage";
import { STYLES } from "./styles";

const DARK = matchMedia("(prefers-color-scheme: dark)");

/** Whether what has the focus has a use of its own for a key. */
function wantsKey(event: KeyboardEvent): boolean {
  const { key } = event;
  // A note's button is inside the element's shadow.
  const element = event.composedPath()[0] as Element;
  if (document.querySelector("dialog[open]")) return true;
  if (element.matches?.("input[type=range]")) return /^(Arrow|Page|Home|End)/.test(key);
  return element instanceof HTMLButtonElement && (key === "Enter" || key === " ");
}

export class PlaneurApp extends HTMLElement {
  #life = h("planeur-life", { width: "100%", height: "100%" });
  #inside = host(this.#life);
  #stage = this.#inside.stage;
  #keeper = new Keeper(this.#stage, pageOf(this.getAttribute("start")));
  #main = h("main", {}, this.#life);
  #wishes: Look = { theme: recall("theme") ?? "auto", lang: language(recall("lang")) };
  #layout = new AbortController();

  connectedCallback(): void {
    if (this.#main.parentNode) return;
    const stage = this.#stage;
    stage.isWholePage = stage.fingersDraw = true;
    this.className = "skin";
    document.adoptedStyleSheets = [...document.adoptedStyleSheets, styleSheet(STYLES)];
    this.append(this.#main);
    stage.on("command", (command) => this.#obey(command).catch(stage.report));
    stage.on("state", ({ spot }) => spot && editLabel(this.#context, spot));
    this.#listen();
    this.#build();
    this.#open().catch(stage.report);
  }

  get #context(): Context {
    const { theme, lang } = this.#wishes;
    const look = { lang, theme: theme === "auto" ? (DARK.matches ? "dark" : "light") : theme };
    return {
      ...this.#inside,
      keeper: this.#keeper,
      say: speaker(lang),
      look,
      root: this,
      signal: this.#layout.signal,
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
    const top = header(context);
    const below = [
      refusal(context),
      learnBars(context),
      switchboard(context),
      pens(context),
      questions(context),
      toolbar(context),
      footer(context),
    ];
    this.#main.before(top);
    this.#main.after(...below);
    context.signal.addEventListener("abort", () => {
      for (const part of [top, ...below]) part.remove();
    });
  }

  /** The page's own pattern, then what was kept, then a link's: undo goes back through them. */
  async #open(): Promise<void> {
    await this.#life.ready;
    const { stage, keeper, notes, say } = this.#context;
    const start = this.getAttribute("start");
    await stage.act("load", {
      ...(start ? { link: start } : { name: "glider", grid: isPhone() ? "torus:14x12" : "torus:24x18" }),
      fresh: true,
    });
    const hasComeBack = await keeper.start();
    if (!hasComeBack) notes.tell(say("web-welcome"), false);
    else if (!keeper.name && listDrawings().length > 0) notes.tell(say("web-patterns-hint"), false);
    await this.#followLink();
    this.toggleAttribute("ready", true);
  }

  async #followLink(): Promise<void> {
    if (enterLearn(this.#context, this.getAttribute("homework")) || location.hash.length < 2) return;
    await this.#stage.act("load", { link: location.hash });
    // Left in the address, it would come back over the drawing at each reload.
    history.replaceState(null, "", location.href.split("#")[0]);
  }

  #listen(): void {
    const stage = this.#stage;
    keepKeysOnGrid(stage, this);
    DARK.addEventListener("change", () => this.#build());
    onTravel((step) => travel(this.#context, step));
    addEventListener("hashchange", () => currentEntry() || this.#followLink());
    addEventListener("keydown", (event) => wantsKey(event) || pressKey(stage, event));
    addEventListener("dragover", (event) => event.preventDefault());
    addEventListener("drop", async (event) => {
      const files = [...(event.dataTransfer?.files ?? [])];
      if (files.length === 0 && (event.target as Element).closest?.("input, textarea")) return;
      event.preventDefault();
      const text = event.dataTransfer?.getData("text") ?? "";
      if (files.length === 0 && !text.trim()) return;
      // A dialogue would hide the outcome.
      this.querySelector("dialog")?.close();
      if (files.length > 0) openFiles(this.#context, files);
      else if (!(await offerToLearn(this.#context, [text]))) stage.act("load", {}, text);
    });
  }

  async #obey(command: Command): Promise<void> {
    const context = this.#context;
    switch (command) {
      case "identify":
        return tellFate(context);
      case "gallery":
        return showGallery(context);
      case "open":
        return chooseFile(context);
      case "save":
        return showFiles(context);
      default:
        return showSettings(context, command, this.#wishes, (wishes) => this.#restyle(wishes));
    }
  }

  async #restyle(wishes: Look): Promise<Context> {
    this.#wishes = wishes;
    for (const [name, value] of Object.entries(wishes)) keep(name, value);
    this.#inside.notes.tell("");
    this.#build();
    await this.#life.ready;
    return this.#context;
  }
}
