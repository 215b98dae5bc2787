// The pieces of an answer: the tray that they come from, and the buttons that move the one in hand.

import type { ChallengeCard, Piece, Shape, Stock } from "../../course-api";
import { button, h, svg, write } from "../../dom";
import type { Say } from "../../words";
import type { Attempt } from "./attempt";
import { type Scene, squares } from "./board";
import { type Box, boxAround, type Cell, clamp, distance, holds, middle } from "./geometry";
import type { Memo } from "./memo";
import { withKey } from "./shortcuts";

/** The cells between a new piece and one that has stayed where it appeared. */
const GAP = 3;

export class Pieces {
  /** The number of the piece that was last taken in hand. An empty hand draws cells. */
  #held: number | null = Infinity;
  #counts: [Stock, HTMLButtonElement, HTMLElement][];
  readonly tray: HTMLElement[];
  readonly remover: HTMLButtonElement;
  readonly tools: HTMLElement;

  constructor(
    readonly card: ChallengeCard,
    readonly attempt: Attempt,
    readonly shapes: Memo<Piece, Shape>,
    readonly say: Say,
    readonly show: () => void,
  ) {
    this.#counts = card.stock.map((stock) => {
      const [picture, [cells]] = svg(boxAround(stock.cells).join(" "), 1);
      cells?.setAttribute("d", squares(stock.cells, 0.05));
      const count = h("small");
      const click = () => this.#take(stock);
      const element = h(
        "button",
        { type: "button", class: "stock", click },
        picture,
        h("span", {}, this.#titleOf(stock)),
      );
      element.append(count);
      return [stock, element, count];
    });
    this.tray = this.#counts.map(([, element]) => element);
    this.remover = withKey(
      "Delete",
      button("erase", say("web-piece-remove"), () => this.#remove()),
    );
    const phase = (way: number, key: string, label: string) => {
      const click = () => this.#shiftPhase(way);
      const attributes = { type: "button", class: "phase", title: label, "aria-label": label, click };
      return withKey(key, h("button", attributes, way > 0 ? "t+1" : "t−1"));
    };
    this.tools = h(
      "div",
      { class: "bar icons moves", role: "group", "aria-label": say("web-piece-in-hand") },
      button("previous", say("web-piece-left"), () => this.nudge([-1, 0])),
      button("up", say("web-piece-up"), () => this.nudge([0, -1])),
      button("down", say("web-piece-down"), () => this.nudge([0, 1])),
      button("next", say("web-piece-right"), () => this.nudge([1, 0])),
      withKey(
        "T",
        button("turn", say("web-turn"), () => this.#turn()),
      ),
      withKey(
        "X",
        button("mirror", say("web-mirror"), () => this.#mirror()),
      ),
      phase(-1, "Shift+P", say("web-piece-earlier")),
      phase(1, "P", say("web-piece-later")),
    );
  }

  get held(): Piece | undefined {
    return this.#all[this.#number];
  }

  /** A removal or an undo may have taken that piece away. The last one is then in hand. */
  get #number(): number {
    return Math.min(this.#held ?? -1, this.#all.length - 1);
  }

  get #all(): Piece[] {
    return this.attempt.answer.pieces;
  }

  /** Where the piece in hand is, in words. */
  get description(): string {
    const { held, say } = this;
    if (!held) return "";
    const phase = held.phase > 0 ? `, ${say("web-piece-phase")}\u00a0${held.phase}` : "";
    return `${this.#titleOf(this.#stockOf(held))} (${held.x},\u00a0${held.y})${phase}`;
  }

  /** What they add to the board, once the engine has given all their shapes. */
  get scene(): Pick<Scene, "added" | "lanes" | "held"> | undefined {
    const shapes = this.#all.flatMap((piece) => this.#placed(piece) ?? []);
    if (shapes.length < this.#all.length) return undefined;
    const inHand = shapes[this.#number];
    return {
      added: shapes.flatMap(({ cells }) => cells),
      lanes: shapes.flatMap(({ lanes }) => lanes),
      held: inHand && boxAround(inHand.cells),
    };
  }

  refresh(): void {
    const { held } = this;
    for (const [stock, element, count] of this.#counts) {
      write(count, `×${this.#left(stock)}`);
      element.classList.toggle("spent", this.#left(stock) === 0);
    }
    const hasPhases = held && this.#stockOf(held)?.lastPhase;
    // Unlike `disabled`, this leaves a button its focus.
    for (const tool of [...this.tools.children, this.remover])
      tool.ariaDisabled = `${tool.matches(".phase") ? !hasPhases : !held}`;
  }

  /** Takes in hand the nearest piece within so many cells of a point. Returns whether there is one. */
  pickAt(point: Cell, reach: number): boolean {
    const distances = this.#all.map((piece) => {
      const cells = this.#placed(piece)?.cells;
      return cells ? distance(boxAround(cells), point) : Infinity;
    });
    const least = Math.min(...distances);
    if (least <= reach) this.hold(distances.indexOf(least));
    return least <= reach;
  }

  hold(number: number | null): void {
    this.#held = number;
    this.show();
  }

  /** After the last comes an empty hand, if there are cells to draw. */
  holdNext(): void {
    const next = this.held ? this.#number + 1 : 0;
    this.hold(next < this.#all.length || this.card.maxCells !== 0 ? next : 0);
  }

  nudge([dx, dy]: Cell): void {
    this.#alter(({ x, y }) => ({ x: x + dx, y: y + dy }));
  }

  centreOn(point: Cell): void {
    this.#alter((piece) => this.#centred(piece, point));
  }

  /** Starts a drag of the piece in hand, which is one change however long it lasts. */
  drag(): ((way: Cell) => void) | null {
    const { held, attempt } = this;
    const before = attempt.answer;
    if (!held) return null;
    return ([dx, dy]) => this.#alter(() => ({ x: held.x + dx, y: held.y + dy }), attempt.answer !== before);
  }

  #stockOf({ name }: Piece): Stock | undefined {
    return this.card.stock.find((stock) => stock.name === name);
  }

  #titleOf(stock?: Stock): string {
    return stock?.title ?? this.say("web-piece");
  }

  #left({ name, count }: Stock): number {
    return count - this.#all.filter((piece) => piece.name === name).length;
  }

  /** The rectangle of a piece at phase 0. */
  #boxOf(piece: Piece): Box {
    const [, , width, height] = boxAround(this.#stockOf(piece)?.cells ?? [[0, 0]]);
    return piece.turns % 2 ? [piece.x, piece.y, height, width] : [piece.x, piece.y, width, height];
  }

  #centred(piece: Piece, [x, y]: Cell): Piece {
    const [, , width, height] = this.#boxOf(piece);
    return { ...piece, x: Math.round(x - width / 2), y: Math.round(y - height / 2) };
  }

  #placed(piece: Piece): Shape | undefined {
    const shape = this.shapes.get({ ...piece, x: 0, y: 0 });
    const moved = ([x, y]: Cell): Cell => [x + piece.x, y + piece.y];
    const lanes = shape?.lanes.map((lane) => ({ ...lane, from: moved(lane.from) })) ?? [];
    return shape && { cells: shape.cells.map(moved), lanes };
  }

  /** A new piece appears in the emptiest zone that is large enough. If none is left, one on the board is taken in hand. */
  #take(stock: Stock): void {
    const all = this.#all;
    if (this.#left(stock) <= 0) {
      const numbers = [...all.keys()].filter((at) => all[at]?.name === stock.name);
      this.hold(numbers.find((at) => at > this.#number) ?? numbers[0] ?? null);
      return;
    }
    const fresh = { name: stock.name, x: 0, y: 0, turns: 0, flip: false, phase: 0 };
    const [, , width, height] = this.#boxOf(fresh);
    const crowd = (zone: Box) =>
      zone[2] < width || zone[3] < height
        ? all.length + 1
        : all.filter(({ x, y }) => holds(zone, [x, y])).length;
    const [zone = [0, 0, ...this.card.size] as Box] = [...this.card.zones].sort(
      (a, b) => crowd(a) - crowd(b),
    );
    const piece = this.#centred(fresh, middle(zone));
    while (all.some((other) => distance(this.#boxOf(other), middle(this.#boxOf(piece))) === 0))
      piece.y += height + GAP;
    this.#held = all.length;
    this.attempt.change({ pieces: [...all, this.#onBoard(piece)] });
  }

  #remove(): void {
    const { held } = this;
    if (!held) return;
    this.attempt.change({ pieces: this.#all.filter((piece) => piece !== held) });
  }

  /** A quarter turn clockwise on the screen, about its middle. A piece is flipped after it is turned. */
  #turn(): void {
    this.#alter((piece) => {
      const [x, y, width, height] = this.#boxOf(piece);
      const shift = Math.trunc((width - height) / 2);
      return { x: x + shift, y: y - shift, turns: (piece.turns + (piece.flip ? 3 : 1)) % 4 };
    });
  }

  #mirror(): void {
    this.#alter(({ flip }) => ({ flip: !flip }));
  }

  #shiftPhase(way: number): void {
    this.#alter((piece) => ({ phase: clamp(piece.phase + way, 0, this.#stockOf(piece)?.lastPhase ?? 0) }));
  }

  #onBoard(piece: Piece): Piece {
    const [x, y, width, height] = this.#boxOf(piece);
    const [right, bottom] = this.card.size;
    // At a later phase, a ship has left the place where it was put.
    const slack = Math.ceil(piece.phase / 2);
    return {
      ...piece,
      x: clamp(x, 0 - slack, right - width + slack),
      y: clamp(y, 0 - slack, bottom - height + slack),
    };
  }

  #alter(change: (piece: Piece) => Partial<Piece>, isContinued = false): void {
    const { held } = this;
    if (!held) return;
    const altered = this.#onBoard({ ...held, ...change(held) });
    this.attempt.change(
      { pieces: this.#all.map((piece) => (piece === held ? altered : piece)) },
      isContinued,
    );
  }
}
