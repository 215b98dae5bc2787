// Where a challenge is worked on: its board, the pattern beside it, and the rows of buttons below.

import type { ChallengeCard, Piece, Shape, Start, Subject, Trial, Verdict } from "../../course-api";
import { button, h, relabel, write } from "../../dom";
import { sentence } from "../../words";
import { type Attempt, BLANK } from "./attempt";
import { Board, type Scene } from "./board";
import { type Cell, cellAt, clamp, distance, grown, holds, middle, toggled, without } from "./geometry";
import { listenToGestures } from "./gestures";
import { Memo } from "./memo";
import { Pieces } from "./pieces";
import { Playback } from "./playback";
import type { Screen } from "./screen";
import { withKey } from "./shortcuts";

/** Sizes in pixels: a cell that a finger can hit, and how near a finger must come to a piece. */
const FINGER = 26;
const REACH = 14;

/** How many cells an arrow moves with Shift, and how many times faster a fast run is. */
const STRIDE = 5;
const HASTE = 7;

/** The margins that the view grows through as a drawing spreads on the plane, and the widest that a mark may ask for. */
const MARGINS = [0, 4, 8, 16, 32, 48];
const WIDEST_MARGIN = 255;

const WAYS: Record<string, Cell> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};

export class Bench {
  #board: Board;
  #model: Board | null = null;
  #pieces: Pieces;
  #playback: Playback;
  /** What the board has before the pupil changes it. */
  #starts: Memo<Start, Shape>;
  #drawing = 0;
  #setting: boolean[];
  #cursor: Cell | undefined;
  /** Where a failure shows. */
  #mark: { cell?: Cell; generation: number } | undefined;
  /** How much of the plane shows around the board. It only grows during a run. */
  #margin = 0;
  #isWon = false;
  #isFast = false;
  /** What keeps each part of the page up to date. */
  #refreshers: (() => void)[] = [];
  #status = h("p", { class: "state" });
  /** Why the last tap did nothing. */
  #objection = "";
  #news = h("p", { class: "unseen", role: "status" });
  readonly boards = h("div", { class: "boards" });
  readonly rows: HTMLElement[];
  readonly transport: HTMLElement;

  constructor(
    readonly screen: Screen,
    readonly subject: Subject,
    readonly card: ChallengeCard,
    readonly attempt: Attempt,
    readonly isEditable: boolean,
  ) {
    const { engine, dialog, context, signal } = screen;
    const show = () => this.#show();
    const fail = (error: unknown) => signal.aborted || dialog.attempt(() => Promise.reject(error));
    const frames = (from: number, count: number) => {
      const margin = Math.max(...MARGINS, this.#markMargin);
      return engine.ask("courseFrames", { trial: this.trial, from, count, margin });
    };
    this.#setting = card.switches.map(() => false);
    this.#starts = new Memo((start) => engine.ask("courseStart", start), show, fail);
    this.#playback = new Playback(frames, show, fail);
    const shapes = new Memo((piece: Piece) => engine.ask("courseShape", piece), show, fail);
    this.#pieces = new Pieces(card, attempt, shapes, context.say, show);
    this.#board = new Board(card, signal);
    this.#layBoards();
    this.rows = [this.#statusRow(), this.#trayRow()];
    if (isEditable && card.stock.length > 0) this.rows.push(this.#pieces.tools);
    this.transport = this.#transportRow();

    listenToGestures(this.#board, { tap: (point) => this.#tap(point), grab: (point) => this.#grab(point) });
    this.#board.onview = () => this.#refresh();
    attempt.onChange(() => {
      this.#isWon = false;
      this.#rewind();
      const { held, description } = this.#pieces;
      if (held) write(this.#news, description);
    });
    signal.addEventListener("abort", () => this.#playback.pause());
    show();
  }

  /** The pattern that is on the board at generation 0. */
  get trial(): Trial {
    const { subject, attempt } = this;
    return { subject, answer: attempt.answer, drawing: this.#drawing, setting: [...this.#setting] };
  }

  /** A prediction cannot be run until it is right. */
  get #canRun(): boolean {
    return this.#isWon || !this.isEditable || !this.#isForecast;
  }

  get #isForecast(): boolean {
    return this.card.task === "predict" || this.card.task === "correct";
  }

  get #canDraw(): boolean {
    return this.isEditable && this.card.maxCells !== 0;
  }

  focus(): void {
    this.#board.element.focus();
  }

  /** Takes the board to where a verdict shows. */
  async showVerdict({ isWon, drawing, setting, generation, cell }: Verdict): Promise<void> {
    this.#isWon = isWon;
    if (!isWon) {
      this.#drawing = drawing;
      this.#setting = this.#setting.map((_, at) => setting[at] ?? false);
    }
    this.#rewind();
    if (isWon) return;
    this.#mark = { cell: cell ?? undefined, generation };
    if (cell) this.#board.reveal(cell);
    await this.#playback.goTo(generation);
  }

  /** Shows a winning answer at work, if that is what it is for. */
  celebrate(): void {
    const isStill = matchMedia("(prefers-reduced-motion: reduce)").matches;
    if (this.card.task === "build" && !isStill) this.#playback.play();
  }

  /** Returns whether the key was one of the board's own. */
  pressKey(name: string, isShifted: boolean): boolean {
    const way = WAYS[name];
    const isToggle = name === "D" || (!this.#canRun && (name === "Space" || name === "Enter"));
    if (!this.isEditable) return false;
    if (way) this.#move(way, isShifted ? STRIDE : 1);
    else if (isToggle) this.#toggleAtCursor();
    else if (name === "N") this.#pieces.holdNext();
    else if (name === "Shift+Z") this.attempt.redo();
    else return false;
    return true;
  }

  #move([dx, dy]: Cell, cells: number): void {
    if (this.#pieces.held) {
      this.#pieces.nudge([dx * cells, dy * cells]);
      this.#board.reveal(this.#interest);
    } else if (this.#canDraw) {
      const [x, y] = this.#cursor ?? this.#home;
      const [width, height] = this.card.size;
      this.#point([clamp(x + dx * cells, 0, width - 1), clamp(y + dy * cells, 0, height - 1)]);
    }
  }

  #toggleAtCursor(): void {
    if (!this.#canDraw) return;
    const cell = this.#cursor ?? this.#home;
    this.#pieces.hold(null);
    this.#toggle(cell);
    this.#point(cell);
  }

  /** Moves the cursor, and tells a screen reader what is there and around it. */
  #point(cell: Cell): void {
    const { say } = this.screen.context;
    const has = (cells: Cell[]) => cells.some((other) => `${other}` === `${cell}`);
    const state = (cells: Cell[]) => (has(cells) ? say("web-cell-alive") : say("web-cell-dead"));
    const model = this.#modelCells;
    const beside = model ? ` (${this.#captions[0]}, ${state(model)})` : "";
    this.#cursor = cell;
    this.#board.reveal(middle([...cell, 1, 1]));
    write(this.#news, `${cell.join(", ")}, ${state(this.#drawn(this.#drawing) ?? [])}${beside}`);
    this.#show();
  }

  /** The middle of the first zone. */
  get #home(): Cell {
    return cellAt(middle(this.card.zones[0] ?? this.#board.box));
  }

  /** What a closer view should show. */
  get #interest(): Cell {
    const held = this.#pieces.scene?.held;
    return this.#mark?.cell ?? (held && middle(held)) ?? this.#cursor ?? this.#home;
  }

  #tap(point: Cell): void {
    const pieces = this.#pieces;
    if (!this.isEditable || !holds(this.#board.box, point)) return;
    this.#cursor = undefined;
    // What was aimed at is not what the start has there.
    if (this.#playback.generation > 0) this.#rewind();
    else if (pieces.pickAt(point, this.#canDraw ? 0 : REACH / this.#board.scale)) return;
    else if (!this.#canDraw) pieces.centreOn(point);
    else if (pieces.held) pieces.hold(null);
    else this.#toggle(cellAt(point));
  }

  /** A drag may start anywhere, so that the finger need not hide the piece. */
  #grab(point: Cell): ((way: Cell) => void) | null {
    if (!this.isEditable) return null;
    this.#pieces.pickAt(point, REACH / this.#board.scale);
    return this.#pieces.drag();
  }

  #toggle(cell: Cell): void {
    const { card, attempt } = this;
    if (card.zones.length > 0 && !card.zones.some((zone) => holds(zone, cell))) {
      this.#objection = this.screen.context.say("web-out-of-zone");
      this.#refresh();
      return;
    }
    const changes = toggled(this.#changes(this.#drawing), [cell]);
    // With one cell to change, a tap on another moves the change there.
    const kept = card.maxCells === 1 ? changes.slice(-1) : changes;
    const drawings = Array.from({ length: card.drawings }, (_, at) =>
      at === this.#drawing ? kept : this.#changes(at),
    );
    attempt.change({ drawings });
  }

  #changes(drawing: number): Cell[] {
    return this.attempt.answer.drawings[drawing] ?? [];
  }

  #start(drawing: number): Shape | undefined {
    return this.#starts.get({ subject: this.subject, drawing, setting: this.#setting });
  }

  #drawn(drawing: number): Cell[] | undefined {
    const start = this.#start(drawing);
    return start && toggled(start.cells, this.#changes(drawing));
  }

  /** The pattern beside the board: the target, or the generation before. */
  get #modelCells(): Cell[] | null {
    if (!this.#isForecast) return this.card.target;
    return this.#drawing === 0 ? this.card.start : (this.#drawn(this.#drawing - 1) ?? []);
  }

  get #captions(): [model: string, drawing: string] {
    const { say } = this.screen.context;
    const generation = (number: number) => `${say("web-generation")} ${number}`;
    if (this.#isForecast)
      return [generation(this.#drawing), generation(this.#drawing + 1 + this.#playback.generation)];
    return [say("web-target"), say("web-your-drawing")];
  }

  #rewind(): void {
    this.#mark = undefined;
    this.#objection = "";
    this.#playback.rewind();
  }

  #show(): void {
    const scene = this.#scene();
    const { generation } = this.#playback;
    const mark = this.#mark?.generation === generation ? this.#mark.cell : undefined;
    const ghosts = this.#isForecast && generation > 0 ? [] : (this.#modelCells ?? []);
    this.#margin = this.#playback.frame ? Math.max(this.#margin, this.#spread) : 0;
    const margin = Math.max(this.#margin, mark ? this.#markMargin : 0);
    if (scene) this.#board.show({ ...scene, ghosts, mark, margin });
    this.#model?.show({ live: this.#modelCells ?? [], mark, margin, cursor: scene?.cursor });
    this.#refresh();
  }

  /** The margin that holds the cells of a run. With pieces the view stays on the board, but to show a failure. */
  get #spread(): number {
    const { stock, regions } = this.card;
    const { frame, generation } = this.#playback;
    const isFree = regions.length === 0 && (stock.length === 0 || this.#mark?.generation === generation);
    const cells = (isFree && frame?.cells) || [];
    const isEnough = (margin: number) => cells.every((cell) => holds(grown(this.#board.box, margin), cell));
    return MARGINS.find(isEnough) ?? Math.max(...MARGINS);
  }

  get #markMargin(): number {
    const cell = this.#mark?.cell;
    if (!cell || holds(this.#board.box, cell)) return 0;
    return Math.min(Math.ceil(distance(this.#board.box, cell)) + 3, WIDEST_MARGIN);
  }

  /** There is none while the engine has yet to give a part of it. */
  #scene(): Scene | undefined {
    const { frame } = this.#playback;
    const pieces = this.#pieces.scene;
    const start = this.#start(this.#drawing);
    const guides = { lanes: pieces?.lanes, givenLanes: start?.lanes };
    if (frame) return { ...guides, live: frame.cells };
    if (!start || !pieces) return undefined;
    const changes = this.#changes(this.#drawing);
    const live = without(start.cells, changes);
    return {
      ...guides,
      live,
      added: [...without(changes, start.cells), ...(pieces.added ?? [])],
      removed: without(start.cells, live),
      held: this.isEditable ? pieces.held : undefined,
      cursor: pieces.held ? undefined : this.#cursor,
    };
  }

  #refresh(): void {
    for (const refresh of this.#refreshers) refresh();
  }

  #layBoards(): void {
    const { card, boards } = this;
    const { say } = this.screen.context;
    const { element } = this.#board;
    element.tabIndex = 0;
    element.role = "application";
    element.ariaLabel = say("web-board");
    element.classList.add("main");
    if (!this.#modelCells) {
      boards.append(element);
      return;
    }
    this.#model = new Board({ ...card, zones: [], regions: [] }, this.screen.signal);
    const captions = [h("small"), h("small")] as const;
    boards.classList.add("pair");
    boards.append(h("div", {}, captions[0], this.#model.element), h("div", {}, captions[1], element));
    this.#refreshers.push(() => {
      write(captions[0], this.#captions[0]);
      write(captions[1], this.#captions[1]);
    });
  }

  #describe(): string {
    const { say } = this.screen.context;
    const { frame } = this.#playback;
    const { maxCells, grid, stock } = this.card;
    if (this.#objection) return this.#objection;
    if (frame && !this.#isForecast) return frame.status;
    if (!this.isEditable) return sentence(grid ?? "");
    if (this.#pieces.held) return this.#pieces.description;
    if (maxCells === 0 && stock.length > 0) return say("web-piece-take");
    const changes = this.#changes(this.#drawing).length;
    if (maxCells) return `${say("web-changed")} ${changes}\u00a0/\u00a0${maxCells}`;
    return sentence(grid ?? (this.#canDraw && changes === 0 ? say("web-cell-tap") : ""));
  }

  #statusRow(): HTMLElement {
    const { say } = this.screen.context;
    const { attempt } = this;
    const board = this.#board;
    const undo = button("undo", say("web-undo"), () => attempt.undo());
    const clear = button("clear", say("web-start-over"), () => attempt.change(BLANK));
    const zoom = button("fate", "", () => this.#zoom());
    const haste = button("fast", say("web-faster"), () => {
      this.#isFast = !this.#isFast;
      this.#refresh();
    });
    undo.hidden = clear.hidden = !this.#canDraw && !(this.isEditable && this.card.stock.length > 0);
    haste.hidden = this.#isForecast || this.card.task === "parents";
    this.#refreshers.push(() => {
      const isOver = this.#changes(this.#drawing).length > (this.card.maxCells ?? Infinity);
      write(this.#status, this.#describe());
      this.#status.classList.toggle("alarm", isOver || this.#objection !== "");
      undo.ariaDisabled = `${!attempt.canUndo}`;
      haste.ariaPressed = `${this.#isFast}`;
      // A ship takes about as long to cross any board.
      const side = Math.max(...this.card.size) + 2 * this.#margin;
      this.#playback.speed = clamp(side / 2.5, 3, 30) * (this.#isFast ? HASTE : 1);
      zoom.hidden = !board.isZoomed && (board.scale >= FINGER || this.card.drawings === 0);
      if (board.isZoomed) relabel(zoom, "fit", say("web-whole-board"));
      else relabel(zoom, "fate", say("web-zoom-in"));
    });
    const buttons = [withKey("F", zoom), withKey("+", haste), withKey("Z", undo), clear];
    return h("div", { class: "bar icons" }, this.#status, this.#news, ...buttons);
  }

  #zoom(): void {
    const board = this.#board;
    if (board.isZoomed) {
      board.zoomBy(0, [0, 0]);
      return;
    }
    board.zoomBy(
      Math.max(this.#canDraw && !this.#pieces.held ? (1.2 * FINGER) / board.scale : 2.5, 1.5),
      [0, 0],
    );
    board.lookAt(this.#interest);
  }

  /** The pieces to take, the drawings and the switches. Digits press them, in their order. */
  #trayRow(): HTMLElement {
    const tray = this.isEditable ? this.#pieces.tray : [];
    const buttons = [...tray, ...this.#drawingButtons(), ...this.#switches()];
    for (const [at, element] of buttons.slice(0, 9).entries()) withKey(`${at + 1}`, element);
    const row = h("div", { class: "bar tray", hidden: buttons.length === 0 }, ...buttons);
    if (tray.length > 0) row.append(h("div", { class: "icons remover" }, this.#pieces.remover));
    this.#refreshers.push(() => this.#pieces.refresh());
    return row;
  }

  #drawingButtons(): HTMLElement[] {
    const { say } = this.screen.context;
    const name = this.#isForecast ? say("web-generation") : say("web-drawing");
    const { drawings } = this.card;
    return Array.from({ length: drawings > 1 ? drawings : 0 }, (_, at) => {
      const click = () => {
        this.#drawing = at;
        this.#rewind();
      };
      const element = h("button", { type: "button", click }, `${name} ${at + 1}`);
      this.#refreshers.push(() => element.setAttribute("aria-pressed", `${at === this.#drawing}`));
      return element;
    });
  }

  #switches(): HTMLElement[] {
    return this.card.switches.map((name, at) => {
      const click = () => {
        const { isPlaying } = this.#playback;
        this.#setting = this.#setting.with(at, !this.#setting[at]);
        this.#rewind();
        if (isPlaying) this.#playback.play();
      };
      const element = h("button", { type: "button", class: "switch", click });
      this.#refreshers.push(() => {
        write(element, `${name} = ${this.#setting[at] ? 1 : 0}`);
        element.ariaPressed = `${this.#setting[at]}`;
      });
      return element;
    });
  }

  #transportRow(): HTMLElement {
    const { say } = this.screen.context;
    const playback = this.#playback;
    const step = (way: number) => () => playback.goTo(playback.generation + way);
    const play = button("play", "", () => (playback.isPlaying ? playback.pause() : playback.play()));
    const buttons = {
      R: button("reset", say("web-reset"), () => playback.goTo(0)),
      Backspace: button("back", say("web-back"), step(-1)),
      Enter: play,
      Space: button("step", say("web-step"), step(1)),
    };
    const keyed = Object.entries(buttons).map(([key, element]) => withKey(key, element));
    const row = h("div", { class: "icons run" }, ...keyed);
    this.#refreshers.push(() => {
      row.hidden = !this.#canRun;
      if (playback.isPlaying) relabel(play, "pause", say("web-pause"));
      else relabel(play, "play", say("web-play"));
    });
    return row;
  }
}
