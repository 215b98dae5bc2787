// The sentence under the grid. There is one at a time, and it goes when its cause does.

import type { State } from "./api";
import { button, h, isPhone, relabel, write } from "./dom";
import type { Stage } from "./stage";
import { sentence } from "./words";

export class Notes {
  #stage: Stage;
  /** What the pointer's cell will become, or how to place a paste or a label. */
  #hint = h("p", { class: "note hint" });
  #note = h("p", { class: "note", role: "status" });
  #alarm = h("p", { class: "note alarm", role: "alert" });
  #dismiss = button("close", "", () => this.#clear());
  readonly element = h(
    "div",
    { class: "notes" },
    h("div", {}, this.#hint, this.#note, this.#alarm),
    h("div", { class: "icons dismiss" }, this.#dismiss),
  );
  /** Whether the note is about the cells, and so stays until they change or run. */
  #isLasting = false;
  #telling = new AbortController();
  /** A way to read the file that the alarm is about. */
  #remedy: HTMLElement | null = null;
  #seen: State | null = null;

  constructor(stage: Stage) {
    this.#stage = stage;
    stage.on("trouble", (text) => {
      write(this.#alarm, sentence(text));
      this.tell("");
    });
    stage.on("notice", (text) => this.tell(text, false));
    stage.on("deed", () => {
      this.#endAlarm();
      if (!this.#isLasting || stage.state?.why) this.tell("");
    });
    stage.on("state", (state) => this.#show(state));
  }

  /** It aborts when another sentence takes the place of the last. */
  get signal(): AbortSignal {
    return this.#telling.signal;
  }

  tell(text: string, isLasting = true): void {
    this.#telling.abort();
    this.#telling = new AbortController();
    this.#isLasting = isLasting;
    write(this.#note, sentence(text));
    this.#refresh();
  }

  /** Puts a button under the last sentence, for as long as that stays. */
  offer(button: HTMLElement): void {
    this.#note.after(button);
    this.signal.addEventListener("abort", () => button.remove());
  }

  #clear(): void {
    this.#endAlarm();
    this.tell("");
    this.#stage.canvas.focus();
  }

  #endAlarm(): void {
    write(this.#alarm, "");
    this.#remedy?.remove();
    this.#refresh();
  }

  #offerRemedy(label: string): void {
    this.#remedy = button("file", label, () => {
      this.#stage.canvas.focus();
      this.#stage.act("remedy", null);
    });
    this.#alarm.after(this.#remedy);
  }

  #show(state: State): void {
    const seen = this.#seen;
    this.#seen = state;
    const isEdited = seen?.edition !== state.edition;
    const hasBegun = (state.playing && !seen?.playing) || (state.pasting && !seen?.pasting);
    if (isEdited || hasBegun || seen?.why !== state.why || seen?.annotating !== state.annotating)
      this.tell("");
    // Where a circuit's run stops, the app's bar of lamps has said it all.
    const isResult = state.signals?.hasResult && seen?.playing && !state.playing && this.#stage.isWholePage;
    if (state.notice && !isResult) this.tell(state.notice, isEdited);
    // What an element reads is for its page's author to say, by attributes.
    if (state.remedy && this.#stage.isWholePage) this.#offerRemedy(state.remedy);
    this.#refresh();
  }

  /** The hint gives way to any other sentence. */
  #refresh(): void {
    const { say } = this.#stage;
    const isTelling = Boolean(this.#note.textContent || this.#alarm.textContent);
    write(this.#hint, isTelling ? "" : this.#currentHint());
    relabel(this.#dismiss, "close", say("web-dismiss"));
    this.element.classList.toggle("telling", isTelling);
  }

  #currentHint(): string {
    const { say } = this.#stage;
    if (typeof this.#seen?.phase === "number")
      return isPhone() ? say("web-piece-hint-touch") : say("web-piece-hint");
    if (this.#seen?.annotating) return isPhone() ? say("web-annotate-hint-touch") : say("web-annotate-hint");
    if (this.#seen?.pasting) return say("web-paste-hint");
    return this.#seen?.why ? (this.#seen.reason ?? say("web-why-hint")) : "";
  }
}
