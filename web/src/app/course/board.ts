// A challenge's board, as SVG in which a cell is 1 wide. Each kind of thing is one path, coloured by its class.

import type { ChallengeCard, Lane } from "../../course-api";
import { h } from "../../dom";
import { type Box, type Cell, clamp, grown, holds, middle } from "./geometry";

/** Sizes in pixels: the widest cell, the narrowest with lines around it, and the letters of a label. */
const LARGEST_CELL = 48;
const LINED_CELL = 5;
const LETTERS = 13;
/** What is left around the board for its edge, the least radius of a mark, and the barbs of an arrow. */
const RIM = 2;
const MARK = 11;
const BARB = 9;

/** What changes on a board. */
export interface Scene {
  live: Cell[];
  /** The cells of the pattern beside the board, as dots. */
  ghosts?: Cell[];
  /** What the pupil has turned on or placed, and turned off. */
  added?: Cell[];
  removed?: Cell[];
  /** Where the ships of the pieces go, and those of the start. */
  lanes?: Lane[];
  givenLanes?: Lane[];
  /** The piece in hand. */
  held?: Box;
  cursor?: Cell;
  /** The cell that a verdict names. */
  mark?: Cell;
  /** How many cells of the plane show around the board. */
  margin?: number;
}

function shape<Tag extends keyof SVGElementTagNameMap>(tag: Tag, kind: string): SVGElementTagNameMap[Tag] {
  const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
  element.setAttribute("class", kind);
  return element;
}

function rectangle([x, y, width, height]: Box, inset = 0): string {
  const across = width - 2 * inset;
  return `M${x + inset} ${y + inset}h${across}v${height - 2 * inset}h${-across}z`;
}

export function squares(cells: Cell[], inset = 0): string {
  return cells.map(([x, y]) => rectangle([x, y, 1, 1], inset)).join("");
}

function circle([x, y]: Cell, radius: number): string {
  const half = (way: number) => `a${radius} ${radius} 0 1 0 ${2 * radius * way} 0`;
  return `M${x + 0.5 - radius} ${y + 0.5}${half(1)}${half(-1)}`;
}

function arrow([[x1, y1], [x2, y2]]: [Cell, Cell], barb: number): string {
  const angle = Math.atan2(y1 - y2, x1 - x2);
  const tip = `M${x2 + 0.5} ${y2 + 0.5}`;
  const barbs = [angle - 0.5, angle + 0.5].map((way) => `l${barb * Math.cos(way)} ${barb * Math.sin(way)}`);
  return `${tip}L${x1 + 0.5} ${y1 + 0.5}${tip}${barbs.join(tip)}`;
}

export class Board {
  readonly element = h("div", { class: "board" });
  #svg = shape("svg", "");
  #paths = new Map<string, SVGPathElement>();
  #regions: SVGPathElement[];
  #labels: SVGTextElement[];
  #scene: Scene = { live: [] };
  /** How many times larger the cells are than when the whole board shows, and the point in the middle. */
  #zoom = 1;
  #centre: Cell;
  /** It hears that the board has been zoomed or resized. */
  onview = () => {};

  constructor(
    readonly card: Pick<ChallengeCard, "size" | "zones" | "regions" | "labels" | "arrows">,
    signal: AbortSignal,
  ) {
    const [width, height] = card.size;
    this.#centre = middle(this.box);
    this.element.style.aspectRatio = `${width} / ${height}`;
    this.element.style.maxHeight = `${height * LARGEST_CELL}px`;
    this.#svg.ariaHidden = "true";
    this.element.append(this.#svg);

    this.#rule();
    this.#trace("zone", card.zones.map((zone) => rectangle(zone)).join(""));
    this.#trace("edge", rectangle(this.box));
    this.#regions = card.regions.map(({ kind, area }) => {
      const region = shape("path", `goal-${kind}`);
      region.setAttribute("d", rectangle(area));
      return region;
    });
    this.#svg.append(...this.#regions);
    this.#labels = card.labels.map(([, text]) => Object.assign(shape("text", ""), { textContent: text }));
    this.#paint();
    this.#svg.append(...this.#labels);

    const observer = new ResizeObserver(() => this.#frame());
    observer.observe(this.element);
    signal.addEventListener("abort", () => observer.disconnect());
  }

  get box(): Box {
    return [0, 0, ...this.card.size];
  }

  /** The pixels in the side of a cell. */
  get scale(): number {
    return this.#fittedScale * this.#zoom;
  }

  get isZoomed(): boolean {
    return this.#zoom > 1;
  }

  /** The board and its margin. */
  get #extent(): Box {
    return grown(this.box, this.#scene.margin ?? 0);
  }

  get #fittedScale(): number {
    const [, , width, height] = this.#extent;
    const { clientWidth, clientHeight } = this.element;
    const scale = Math.min((clientWidth - 2 * RIM) / width, (clientHeight - 2 * RIM) / height);
    return clamp(scale, 0.1, LARGEST_CELL);
  }

  /** The part of the plane that shows. */
  get #view(): Box {
    const width = this.element.clientWidth / this.scale;
    const height = this.element.clientHeight / this.scale;
    const [x, y] = this.#centre;
    return [x - width / 2, y - height / 2, width, height];
  }

  show(scene: Scene): void {
    const isResized = (scene.margin ?? 0) !== (this.#scene.margin ?? 0);
    this.#scene = scene;
    if (isResized) {
      this.#rule();
      this.#frame();
    } else {
      this.#paint();
    }
  }

  /** The point of the board that is at a pixel of the window. */
  pointAt([x, y]: Cell): Cell {
    const corner = this.element.getBoundingClientRect();
    const [left, top] = this.#view;
    return [left + (x - corner.x) / this.scale, top + (y - corner.y) / this.scale];
  }

  /** The point `around` stays where it is on the screen. */
  zoomBy(factor: number, around: Cell): void {
    const zoom = clamp(this.#zoom * factor, 1, LARGEST_CELL / this.#fittedScale);
    const part = this.#zoom / zoom;
    const [x, y] = this.#centre;
    this.#zoom = zoom;
    this.lookAt([around[0] + (x - around[0]) * part, around[1] + (y - around[1]) * part]);
  }

  /** Moves the board by so many pixels. */
  slide([dx, dy]: Cell): void {
    const [x, y] = this.#centre;
    this.lookAt([x - dx / this.scale, y - dy / this.scale]);
  }

  lookAt(point: Cell): void {
    this.#centre = point;
    this.#frame();
  }

  /** Moves the view if a point is out of it, or on its rim. */
  reveal(point: Cell): void {
    const [x, y, width, height] = this.#view;
    if (!holds([x + 1, y + 1, width - 2, height - 2], point)) this.lookAt(point);
  }

  /** Keeps the view on the board, and what has a size in pixels at that size. */
  #frame(): void {
    const [left, top, width, height] = this.#extent;
    const [, , seenWidth, seenHeight] = this.#view;
    const within = (place: number, first: number, side: number, seen: number) => {
      const half = Math.min(seen / 2 - RIM / this.scale, side / 2);
      return clamp(place, first + half, first + side - half);
    };
    const [x, y] = this.#centre;
    this.#centre = [within(x, left, width, seenWidth), within(y, top, height, seenHeight)];
    this.#svg.setAttribute("viewBox", this.#view.join(" "));
    this.element.classList.toggle("fine", this.scale < LINED_CELL);
    this.#placeLabels();
    this.#paint();
    this.onview();
  }

  /** A label is centred on its cell, unless the side of the board would cut it. */
  #placeLabels(): void {
    const { scale, card } = this;
    const [width, height] = card.size;
    const spare = Math.max(0, this.#view[2] - width) / 2;
    for (const [at, label] of this.#labels.entries()) {
      const [x, y] = card.labels[at]?.[0] ?? [0, 0];
      const half = label.getComputedTextLength() / 2 / scale - spare;
      const rise = LETTERS / 2 / scale;
      const place = [clamp(x + 0.5, half, width - half), clamp(y + 0.5, rise, height - rise)];
      label.setAttribute("transform", `translate(${place.join(" ")}) scale(${1 / scale})`);
    }
  }

  #rule(): void {
    const [left, top, width, height] = this.#extent;
    const columns = Array.from({ length: width }, (_, x) => `M${left + x} ${top}v${height}`);
    const rows = Array.from({ length: height }, (_, y) => `M${left} ${top + y}h${width}`);
    this.#trace("ground", rectangle(this.#extent));
    this.#trace("lines", [...columns, ...rows].join(""));
  }

  #paint(): void {
    const { live, ghosts = [], added = [], removed = [], held, cursor, mark } = this.#scene;
    const { lanes = [], givenLanes = [] } = this.#scene;
    const { scale, card } = this;
    const gap = scale < LINED_CELL ? 0 : 0.06;
    this.#trace("given-lane", givenLanes.map((lane) => this.#ray(lane)).join(""));
    this.#trace("lane", lanes.map((lane) => this.#ray(lane)).join(""));
    const shown = live.filter((cell) => holds(this.#extent, cell));
    this.#trace("live", squares(shown, gap));
    this.#trace("added", squares(added, gap));
    this.#trace("removed", squares(removed, 0.2));
    this.#trace("ghost", ghosts.map((cell) => circle(cell, 0.17)).join(""));
    this.#trace("arrow", card.arrows.map((ends) => arrow(ends, BARB / scale)).join(""));
    this.#trace("held", held ? rectangle(held, -3 / scale) : "");
    this.#trace("cursor", cursor ? squares([cursor]) : "");
    this.#trace("mark", mark ? circle(mark, Math.max(0.46, MARK / scale)) : "");
    for (const [at, { area }] of card.regions.entries()) {
      const isLit = live.some((cell) => holds(area, cell));
      this.#regions[at]?.classList.toggle("lit", isLit);
    }
  }

  /** A lane, as far as the side of the board. */
  #ray({ from: [x, y], direction: [dx, dy] }: Lane): string {
    const [width, height] = this.card.size;
    const room = (place: number, way: number, side: number) =>
      way === 0 ? Infinity : ((way > 0 ? side : 0) - place - 0.5) / way;
    const steps = clamp(Math.min(room(x, dx, width), room(y, dy, height)), 0, width + height);
    return `M${x + 0.5} ${y + 0.5}l${dx * steps} ${dy * steps}`;
  }

  /** The first call for a kind puts its path above the others. */
  #trace(kind: string, outline: string): void {
    const path = this.#paths.get(kind) ?? this.#svg.appendChild(shape("path", kind));
    this.#paths.set(kind, path);
    path.setAttribute("d", outline);
  }
}
