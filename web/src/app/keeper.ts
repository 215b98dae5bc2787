// Keeps storage as the screen is: each drawing in its record, and what this tab shows for a reload.
//
// A record is written over only if it is as this tab last saw it. If another tab has changed it, this tab's
// drawing gets a new one.

import type { Snapshot, State, Work } from "../api";
import type { Stage } from "../stage";
import { type Drawing, freeName, isSlot, listDrawings, newKey, readDrawing, writeDrawing } from "./drawings";
import { forget, keep, type Refusal, recallJson } from "./storage";

/** The tie between one of the engine's drawings and its record. */
interface Tie {
  key: string;
  /** The edits as the record had them, and as the engine wrote them then. Two releases may pack them differently. */
  stored: string[];
  shown: string[];
}

/** What a tab comes back to. */
interface Visit extends Snapshot {
  tie?: Tie;
}

function areSame(a: string[], b: string[]): boolean {
  return a.join() === b.join();
}

/** It has a `change` event. */
export class Keeper extends EventTarget {
  #stage: Stage;
  #page: string;
  #ties = new Map<number, Tie>();
  #work: Work | null = null;
  /** Why the drawing on the screen is not in storage. */
  refusal: Refusal | null = null;
  /** Its record, if it has one. */
  current: Drawing | null = null;

  constructor(stage: Stage, page: string) {
    super();
    this.#stage = stage;
    this.#page = page;
    stage.on("state", ({ work }: State) => work && this.#take(work));
    addEventListener("storage", () => this.refresh());
  }

  /** Opens this page's last drawing, and then whatever else this tab showed. Returns whether there was either. */
  async start(): Promise<boolean> {
    const visit = recallJson(this.#visitKey, "sessionStorage") as Visit | null;
    const last = listDrawings().find(({ page }) => page === this.#page);
    await this.#stage.ask("keep", null);
    if (last && !visit?.tie) await this.open(last).catch(this.#stage.report);
    if (visit) await this.#resume(visit).catch(this.#stage.report);
    return Boolean(last || visit);
  }

  open({ key, edits }: Drawing): Promise<void> {
    return this.#resume({ edits, isEdited: true, tie: { key, stored: edits, shown: edits } });
  }

  /** A slot of the first release becomes a record. */
  rename(drawing: Drawing, name: string): Refusal | null {
    const key = isSlot(drawing.key) ? newKey() : drawing.key;
    const refusal = writeDrawing({ ...(readDrawing(drawing.key) ?? drawing), key, name });
    if (refusal) return refusal;
    if (key !== drawing.key) forget(drawing.key);
    for (const tie of this.#ties.values()) if (tie.key === drawing.key) tie.key = key;
    Object.assign(drawing, { key, name });
    this.refresh();
    return null;
  }

  /** Sees to what has changed in storage, such as room that has been made. */
  refresh(): void {
    if (this.#work) this.#take(this.#work);
  }

  get #visitKey(): string {
    return `visit:${this.#page}`;
  }

  async #resume({ tie, ...snapshot }: Visit): Promise<void> {
    const work = await this.#stage.ask("resume", snapshot);
    const isAsStored = tie && areSame(tie.shown, snapshot.edits);
    if (tie) this.#ties.set(work.number, { ...tie, shown: isAsStored ? (work.edits ?? []) : tie.shown });
    this.#take(work);
  }

  #take(work: Work): void {
    this.#work = work;
    this.refusal = this.#store(work);
    const tie = this.#ties.get(work.number);
    this.current = tie ? readDrawing(tie.key) : null;
    const visit = { edits: work.edits, isEdited: work.isEdited, view: this.#stage.state?.subject, tie };
    const isKept = work.edits && !keep(this.#visitKey, JSON.stringify(visit), "sessionStorage");
    if (!isKept) forget(this.#visitKey, "sessionStorage");
    this.dispatchEvent(new Event("change"));
  }

  #store({ number, isEdited, edits }: Work): Refusal | null {
    const tie = this.#ties.get(number);
    const record = tie && readDrawing(tie.key);
    const isOurs = tie && record && areSame(record.edits, tie.stored);
    const ownKey = isOurs && !isSlot(tie.key) ? tie.key : null;
    if (!isEdited) {
      // Every edit has been undone, or every cell erased.
      if (ownKey) forget(ownKey);
      this.#ties.delete(number);
      return null;
    }
    if (!edits) return "full";
    // A drawing that has been deleted stays so until it is edited.
    if (tie && areSame(edits, tie.shown) && (isOurs || !record)) return null;
    const key = ownKey ?? newKey();
    const stem = record?.name || this.#stage.state?.name || this.#stage.say("web-drawing");
    const name = ownKey ? stem : freeName(stem);
    const refusal = writeDrawing({ key, name, time: Date.now(), page: this.#page, edits });
    if (!refusal) this.#ties.set(number, { key, stored: edits, shown: edits });
    return refusal;
  }
}
