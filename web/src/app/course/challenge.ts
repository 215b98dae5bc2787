// One challenge: its words, its bench, and the verdict.

import type { Answer, ChallengeCard, Subject, Verdict } from "../../course-api";
import { button, h, relabel, VERBATIM, write } from "../../dom";
import { sentence } from "../../words";
import type { Place } from "../bookmark";
import { showCircuit } from "../circuit";
import { row } from "../dialog";
import { Attempt, areAlike, BLANK } from "./attempt";
import { Bench } from "./bench";
import { action, storageAlarm } from "./parts";
import { noteWork, readWork, workKey } from "./progress";
import { entriesOf, placeAfter } from "./route";
import type { Screen } from "./screen";
import { nameOf, pressShortcut, withKey } from "./shortcuts";

/** For so many milliseconds after a win, a second tap on Check does not skip the lesson. */
const DOUBLE_TAP = 400;

/** Generations a second: a large pattern takes hundreds to show what it does. */
const WATCH_SPEED = "120";

/** With `handedIn`, it replays that answer, which cannot be changed. */
export async function showChallenge(screen: Screen, subject: Subject, handedIn?: Answer): Promise<void> {
  const [card, entries, next] = await Promise.all([
    screen.engine.ask("courseChallenge", subject),
    entriesOf(screen.engine, subject.series),
    handedIn ? ({ screen: "marks" } as const) : placeAfter(screen.engine, { screen: "challenge", subject }),
  ]);
  const entry = entries.find(({ id }) => id === subject.id);
  if (!entry || screen.signal.aborted) return;
  const { pupil } = subject.series;
  screen.entitle(handedIn && pupil ? `${pupil} · ${card.title}` : card.title);
  await new Challenge(screen, subject, workKey(subject.series, entry), card, next, handedIn).open();
}

function paragraphs(text: string): HTMLElement[] {
  return text.split(/\n+/).map((line) => h("p", {}, line));
}

class Challenge {
  #attempt: Attempt;
  #bench: Bench | null;
  #words = h("div", { class: "words", tabindex: "0", role: "group" });
  #hints = h("div", { role: "status" });
  #verdict = h("div", { class: "verdict", role: "status" });
  /** Check, and after a win Next. */
  #main = withKey(
    "C",
    button("place", "", () => this.#proceed(), "primary"),
  );
  #isWon = false;
  #alarm;
  #winner: HTMLElement;

  constructor(
    readonly screen: Screen,
    readonly subject: Subject,
    readonly key: string,
    readonly card: ChallengeCard,
    readonly next: Place,
    readonly handedIn?: Answer,
  ) {
    const { draft, winner } = readWork(this.key);
    this.#attempt = new Attempt(handedIn ?? draft ?? winner ?? BLANK);
    this.#bench = card.size[0] > 0 ? new Bench(screen, subject, card, this.#attempt, !handedIn) : null;
    this.#alarm = storageAlarm(screen);
    this.#winner = row(
      action(screen, "undo", screen.context.say("web-see-winner"), () => this.#recallWinner()),
    );
  }

  async open(): Promise<void> {
    const { screen, subject, card, handedIn } = this;
    const bench = this.#bench;
    const { pupil } = subject.series;
    this.#words.ariaLabel = card.title;
    this.#words.append(
      pupil && !handedIn ? h("small", {}, pupil) : "",
      ...paragraphs(card.text),
      this.#legend(),
      this.#fields(),
      this.#hints,
      this.#verdict,
      this.#winner,
      this.#keys(),
    );
    const footer = h("div", { class: "bar foot" }, bench?.transport ?? "", this.#hintButton(), this.#main);
    const controls = h("div", { class: "controls" }, ...(bench?.rows ?? []), footer, this.#alarm.element);
    screen.page.classList.add("challenge", card.task);
    screen.page.append(this.#words, bench?.boards ?? "", controls);
    this.#showVerdict(null);
    this.#listen();
    if (bench && card.task !== "choose" && card.task !== "formula") bench.focus();
    else this.#words.focus();

    const { winner } = readWork(this.key);
    if (handedIn || (winner && areAlike(winner, this.#attempt.answer))) await this.#judge();
  }

  #listen(): void {
    const { screen } = this;
    const { page, signal } = screen;
    const attempt = this.#attempt;
    attempt.onChange(() => {
      // Writing back what another tab has written might undo its next change.
      const { draft } = readWork(this.key);
      if (!draft || !areAlike(draft, attempt.answer)) noteWork(this.key, { draft: attempt.answer });
      this.#alarm.refresh();
      this.#showVerdict(null);
    });
    // What another tab does on this challenge shows here, and Undo goes back to what this one had.
    const follow = () => this.handedIn || attempt.change(readWork(this.key).draft ?? attempt.answer);
    addEventListener("storage", follow, { signal });
    const press = (event: KeyboardEvent) => {
      const name = nameOf(event);
      if (name && (this.#bench?.pressKey(name, event.shiftKey) || pressShortcut(page, name)))
        event.preventDefault();
    };
    addEventListener("keydown", press, { signal });
  }

  #legend(): HTMLElement {
    const { say } = this.screen.context;
    const { task, zones, regions } = this.card;
    const item = (kind: string, text: string) => h("li", {}, h("i", { class: `sample ${kind}` }), text);
    const names = {
      clear: say("web-region-clear"),
      reach: say("web-target"),
      keep: say("web-region-keep"),
      lamp: say("web-region-lamp"),
    };
    return h(
      "ul",
      { class: "legend" },
      task === "predict" || task === "correct" ? item("ghost", say("web-dots-before")) : "",
      task === "parents" ? item("ghost", say("web-target")) : "",
      zones.length > 0 ? item("zone", say("web-zone")) : "",
      ...[...new Set(regions.map(({ kind }) => kind))].map((kind) => item(`goal-${kind}`, names[kind])),
    );
  }

  #keys(): HTMLElement {
    const { say } = this.screen.context;
    const { task, maxCells, stock, drawings, switches } = this.card;
    const keys = [
      maxCells !== 0 && say("web-keys-cells"),
      (stock.length + switches.length > 0 || drawings > 1) && say("web-keys-tray"),
      stock.length > 0 && say("web-keys-pieces"),
      this.#bench && task !== "predict" && task !== "correct" && say("web-keys-run"),
      task === "formula" ? say("web-keys-formula") : say("web-keys-check"),
    ];
    return h("small", { class: "keys", hidden: Boolean(this.handedIn) }, keys.filter(Boolean).join(" "));
  }

  /** The answers that are not on the board, and the ways to see more. */
  #fields(): HTMLElement {
    const { task, watch } = this.card;
    const { say, stage } = this.screen.context;
    const fields = h("fieldset", { disabled: Boolean(this.handedIn) });
    if (task === "choose") fields.append(...this.card.choices.map((text, at) => this.#choice(text, at)));
    if (task === "formula") fields.append(this.#formula());
    if (task === "parents") fields.append(this.#none());
    const look = async (name: string) => {
      await stage.ask("load", { name });
      this.screen.visitGrid();
      await Promise.all([stage.act("tool", "pan"), stage.act("speed", WATCH_SPEED), stage.act("play", true)]);
    };
    const buttons = row(
      watch !== null &&
        action(this.screen, "play", `${say("web-watch")} ${watch.name}`, () => look(watch.id)),
      task === "formula" && action(this.screen, "play", say("web-watch-circuit"), () => this.#watchCircuit()),
    );
    return h("div", {}, ...(task === "choose" ? [buttons, fields] : [fields, buttons]));
  }

  /** Keeps a field in step with the answer. */
  #follow(fill: (answer: Answer) => void): void {
    const attempt = this.#attempt;
    attempt.onChange(() => fill(attempt.answer));
    fill(attempt.answer);
  }

  #choice(text: string, at: number): HTMLElement {
    const change = () => this.#attempt.change({ choice: at });
    const input = h("input", { type: "radio", name: "choice", change });
    this.#follow(({ choice }) => {
      input.checked = choice === at;
    });
    return h("label", { class: "check option" }, input, text);
  }

  #none(): HTMLElement {
    const change = (): void => this.#attempt.change({ none: input.checked });
    const input = h("input", { type: "checkbox", change });
    this.#follow(({ none }) => {
      input.checked = none;
    });
    return h("label", { class: "check option" }, input, this.screen.context.say("web-no-parent"));
  }

  /** Enter starts another line, for another output. With Control it checks. */
  #formula(): HTMLElement {
    const input = (): void => this.#attempt.change({ formula: box.value || null });
    const box = h("textarea", { ...VERBATIM, rows: "4", input });
    this.#follow(({ formula }) => {
      if (box.value !== (formula ?? "")) box.value = formula ?? "";
    });
    box.addEventListener("keydown", ({ key, ctrlKey, metaKey }) => {
      if (key === "Enter" && (ctrlKey || metaKey)) this.#proceed();
    });
    return h("label", {}, this.screen.context.say("web-your-formula"), box);
  }

  async #watchCircuit(): Promise<void> {
    await showCircuit(this.screen.context, this.#attempt.answer.formula ?? "");
    this.screen.visitGrid();
  }

  #hintButton(): HTMLElement {
    const { say } = this.screen.context;
    const { hints } = this.card;
    const show = (count: number) => {
      for (let at = this.#hints.children.length; at < Math.min(count, hints.length); at++) {
        const title = h("strong", {}, `${say("web-hint")} ${at + 1} / ${hints.length}`);
        this.#hints.append(h("div", { class: "hint" }, title, ...paragraphs(hints[at] ?? "")));
      }
    };
    const giveNext = () => {
      show(this.#hints.children.length + 1);
      noteWork(this.key, { hints: this.#hints.children.length });
      this.#reveal(this.#hints.lastElementChild);
    };
    if (!this.handedIn) show(readWork(this.key).hints ?? 0);
    const element = withKey("H", button("hint", say("web-hint"), giveNext, "hinter"));
    element.hidden = hints.length === 0 || Boolean(this.handedIn);
    return element;
  }

  /** The answer that won is the one that counts, so it can be brought back after playing on. */
  async #recallWinner(): Promise<void> {
    this.#attempt.change(readWork(this.key).winner ?? {});
    this.#main.focus();
    await this.#judge();
  }

  /** Scrolls the words so that a part shows, from its top if it is too long. */
  #reveal(part: Element | null): void {
    const words = this.#words;
    const { top, bottom } = part?.getBoundingClientRect() ?? { top: 0, bottom: 0 };
    const frame = words.getBoundingClientRect();
    words.scrollTop += Math.min(top - frame.top - 6, Math.max(0, bottom - frame.bottom + 6));
  }

  #proceed(): void {
    if (this.#main.ariaDisabled === "true") return;
    if (this.#isWon || this.handedIn) this.screen.go(this.next);
    else this.#check();
  }

  #check(): Promise<void> {
    return this.screen.dialog.attempt(async () => {
      this.#main.ariaDisabled = "true";
      const verdict = await this.#judge().finally(() => {
        setTimeout(() => this.#main.removeAttribute("aria-disabled"), this.#isWon ? DOUBLE_TAP : 0);
      });
      if (!verdict?.isWon) return;
      this.#main.focus();
      this.#bench?.celebrate();
    });
  }

  /** It gives no verdict if the answer has changed meanwhile. */
  async #judge(): Promise<Verdict | null> {
    const { screen, subject } = this;
    const { answer } = this.#attempt;
    const verdict = await screen.engine.ask("courseJudge", { subject, answer });
    if (verdict.isWon && !this.handedIn) noteWork(this.key, { winner: answer });
    if (answer !== this.#attempt.answer || screen.signal.aborted) return null;
    this.#alarm.refresh();
    this.#showVerdict(verdict);
    await this.#bench?.showVerdict(verdict);
    this.#reveal(this.#verdict);
    return verdict;
  }

  #showVerdict(verdict: Verdict | null): void {
    const { say } = this.screen.context;
    const isWon = Boolean(verdict?.isWon);
    this.#isWon = isWon;
    this.screen.page.classList.toggle("won", isWon);
    if (this.handedIn) relabel(this.#main, "previous", say("web-to-table"));
    else if (isWon) relabel(this.#main, "next", say("web-next"));
    else relabel(this.#main, "place", say("web-check"));
    write(this.#verdict, "");
    const { winner } = readWork(this.key);
    this.#winner.hidden = !winner || areAlike(winner, this.#attempt.answer) || Boolean(this.handedIn);
    if (!verdict) return;
    this.#verdict.append(h("p", { class: "sentence" }, sentence(verdict.sentence)));
    if (!isWon) return;
    const open = action(this.screen, "fit", say("web-open-in-grid"), () => this.#openInGrid());
    this.#verdict.append(...paragraphs(this.card.lesson), row(this.card.task === "build" && open));
  }

  async #openInGrid(): Promise<void> {
    const { context, engine, visitGrid } = this.screen;
    if (!this.#bench) return;
    const link = await engine.ask("courseLink", this.#bench.trial);
    await context.stage.ask("load", { link, title: this.card.title });
    visitGrid();
  }
}
