// Learn: the course and homework, as screens of one dialogue.

import { copyText } from "../clipboard";
import type { Source } from "../course-api";
import { button, h, picturesIn, write } from "../dom";
import type { Engine } from "../engine";
import { bookmark, moveBookmark, type Place } from "./bookmark";
import { type Context, spareEngine } from "./context";
import { showChallenge } from "./course/challenge";
import { showComposer } from "./course/compose";
import { showContents } from "./course/contents";
import { adoptEntry, currentEntry, GRID, record, type Step } from "./course/history";
import { askName, showList } from "./course/homework";
import { gatherFiles, showMarks } from "./course/marks";
import { showPage } from "./course/pages";
import { addressOf, CONTENTS, nameOfPlace, placeAbove, placeAt } from "./course/route";
import type { Screen } from "./course/screen";
import { readSource } from "./course/texts";
import { type Dialog, openDialog } from "./dialog";
import { tour } from "./organisms";

/** So many bytes of a file tell whether it is for Learn. */
const HEAD = 100_000;

/** The dialogue, while it is open. */
let current: Learn | null = null;

/** The bar that leads back from the main grid. */
let wayBack: HTMLElement | null = null;

function show(screen: Screen, place: Place): Promise<void> {
  switch (place.screen) {
    case "page":
      return showPage(screen, place.page);
    case "challenge":
      return showChallenge(screen, place.subject);
    case "replay":
      return showChallenge(screen, place.subject, place.answer);
    case "name":
      return askName(screen, place.homework);
    case "list":
      return showList(screen, place.series);
    case "compose":
      return showComposer(screen);
    case "marks":
      return showMarks(screen);
    default:
      return showContents(screen);
  }
}

class Learn {
  #dialog: Dialog;
  #engine: Promise<Engine>;
  #title: HTMLElement;
  #back: HTMLElement;
  #share: HTMLElement;
  #stay = new AbortController();
  /** What the history is to show once it has closed. */
  #exit = GRID;

  constructor(readonly context: Context) {
    const { say } = context;
    const dialog = openDialog(context, say("web-learn"), "wide learn");
    this.#dialog = dialog;
    this.#engine = spareEngine(context, dialog.signal);
    this.#title = dialog.body.parentElement?.querySelector("h2") as HTMLElement;
    this.#back = button("previous", say("web-go-back"), () => this.go(placeAbove(bookmark.place)));
    this.#share = button("link", say("web-copy-link"), async () => {
      dialog.tell((await copyText(location.href)) ? say("web-copied") : location.href);
    });
    this.#title.before(this.#back);
    this.#title.after(this.#share);
    // A page with no button must still be scrolled by keys.
    dialog.body.tabIndex = 0;
    // Android's Back would close the dialogue, as Escape does, and never reach the history.
    dialog.body.parentElement?.setAttribute("closedby", "none");
    addEventListener("keydown", ({ key }) => key === "Escape" && dialog.close(), { signal: dialog.signal });
    if (wayBack) wayBack.hidden = true;
    dialog.signal.addEventListener("abort", () => {
      this.#stay.abort();
      if (current !== this) return;
      current = null;
      moveBookmark({ isOpen: false });
      record(this.#exit);
    });
  }

  go(place: Place): Promise<void> {
    const { context } = this;
    const dialog = this.#dialog;
    const { body } = dialog;
    this.#stay.abort();
    this.#stay = new AbortController();
    const { signal } = this.#stay;
    const page = h("div", { class: "screen" });
    const address = addressOf(place);
    moveBookmark({ place, isOpen: true });
    record({ place });
    write(this.#title, context.say("web-learn"));
    this.#back.hidden = place.screen === "contents";
    this.#share.hidden = !address.includes("/") || !location.protocol.startsWith("http");
    body.replaceChildren(page);
    body.focus();
    const parts = {
      go: (place: Place) => signal.aborted || this.go(place),
      entitle: (title: string) => signal.aborted || write(this.#title, title),
      visitGrid: () => this.leave({ place, isAway: true }),
    };
    return dialog.attempt(async () => {
      await show({ ...parts, context, dialog, engine: await this.#engine, page, signal }, place);
      await picturesIn(page);
      if (!signal.aborted) this.#followScroll(nameOfPlace(place), signal);
    });
  }

  /** Their solutions are judged first, which may be long. Close ends that, as it ends this engine. */
  async tryChallenges(files: Source[]): Promise<void> {
    await this.go(CONTENTS);
    const { signal } = this.#stay;
    await this.#dialog.attempt(async () => {
      const { link } = await (await this.#engine).ask("courseOpen", files);
      if (!signal.aborted) this.go({ screen: "list", series: { homework: link, pupil: null } });
    });
  }

  /** Scrolls to where the reader was. Until a screen is filled, its scroll says nothing of that. */
  #followScroll(name: string, signal: AbortSignal): void {
    const { body } = this.#dialog;
    body.scrollTop ||= bookmark.scrolls[name] ?? 0;
    body.querySelector(".last")?.scrollIntoView({ block: "nearest" });
    const note = () =>
      body.offsetHeight && moveBookmark({ scrolls: { ...bookmark.scrolls, [name]: body.scrollTop } });
    body.addEventListener("scroll", note, { signal });
  }

  leave(exit: Step): void {
    this.#exit = exit;
    this.#dialog.close();
    this.context.stage.canvas.focus();
    if (wayBack) wayBack.hidden = !exit.isAway;
  }
}

/** By default it opens where it was left. */
export function showLessons(context: Context, place = bookmark.place): Promise<void> {
  current = new Learn(context);
  return current.go(place);
}

/** Shows what the browser's Back or Forward has come to. */
export function travel(context: Context, { place, isAway = false }: Step): void {
  if (wayBack) wayBack.hidden = !isAway;
  if (!place || isAway) current?.leave({ place, isAway });
  else if (current) current.go(place);
  else showLessons(context, place);
}

/** What Learn puts under the grid. */
export function learnBars(context: Context): HTMLElement {
  const { say, stage } = context;
  const dismiss = () => {
    bar.hidden = true;
    record(GRID);
    stage.canvas.focus();
  };
  const bar = h(
    "div",
    { class: "way-back", hidden: wayBack?.hidden ?? !currentEntry()?.isAway },
    button("learn", say("web-back-to-challenge"), () => showLessons(context)),
    h("div", { class: "icons" }, button("close", say("web-dismiss"), dismiss)),
  );
  wayBack = bar;
  return h("div", { class: "learn-bars" }, tour(context), bar);
}

/** Opens what the address, the page's own homework or a reload asks for. Returns whether there was any. */
export function enterLearn(context: Context, homework: string | null): boolean {
  const fragment = location.hash || (homework ? `#${homework}` : "");
  const linked = placeAt(fragment);
  const entry = currentEntry();
  if (!linked || entry?.isAway) return false;
  // An entry has a place of its own after a reload, or on coming back from another site.
  const isReload = !current && bookmark.isOpen && addressOf(bookmark.place) === fragment;
  const place = entry?.place ?? (isReload ? bookmark.place : linked);
  adoptEntry(place);
  showLessons(context, place);
  return true;
}

/** Takes challenges, homework and hand-ins. Returns whether these were such. */
export async function offerToLearn(context: Context, contents: (File | string)[]): Promise<boolean> {
  const { stage } = context;
  const readAll = (most?: number) => Promise.all(contents.map((content) => readSource(stage, content, most)));
  // The reader of patterns will say what is wrong with a file that cannot be read.
  const kind = await readAll(HEAD)
    .then((heads) => stage.ask("courseKind", heads))
    .catch(() => null);
  if (!kind) return false;
  try {
    const files = await readAll();
    if (kind === "handIns") {
      await gatherFiles(stage, files);
      showLessons(context, { screen: "marks" });
    } else if (kind === "homework") {
      const { link } = await stage.ask("courseHomework", files.map(({ text }) => text).join("\n\n"));
      showLessons(context, { screen: "name", homework: link });
    } else {
      current = new Learn(context);
      current.tryChallenges(files);
    }
  } catch (error) {
    stage.report(error);
  }
  return true;
}
