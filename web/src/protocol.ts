// What the page and its workers say to each other. crates/planeur-wasm is the other side.

export type Pixel = [number, number];
export type Cell = [string, string];
export type Tool = "draw" | "erase" | "select" | "pan";

/** What a key leaves for the page to do. */
export type Command =
  "copy" | "generation" | "identify" | "gallery" | "rule" | "grid" | "open" | "save" | "help";

/** A pattern is given by its name or its link, or else by the bytes that go with the request. */
export interface Source {
  name?: string | null;
  link?: string;
  file?: string;
  rule?: string | null;
  grid?: string | null;
  alive?: string | null;
  fresh?: boolean;
}

export interface Card {
  text: string;
  svg: string;
}

/** The arguments of each request, then its value. */
export interface Requests {
  look: [{ theme: string; lang: string }, null];
  screen: [{ size: Pixel; ratio: number }, null];
  load: [Source, null];
  adapt: [Source, null];
  paste: [Source | null, null];
  key: [{ name: string; shift: boolean; control: boolean }, Command | null];
  play: [boolean, null];
  step: [string, null];
  goTo: [string, null];
  speed: [string, null];
  tool: [Tool, null];
  press: [[Pixel, Tool | null], null];
  point: [Pixel, null];
  release: [boolean, null];
  pan: [Pixel, null];
  zoom: [[number, Pixel], null];
  show: [[string[], Cell], null];
  clipboard: [null, string];
  write: ["text" | "link" | "tag", string];
  save: ["png" | "gif" | "svg" | "html", Uint8Array<ArrayBuffer>];
  identify: [null, string];
  gallery: [null, (Card & { id: string; name: string; group: string })[]];
  rules: [null, Card[]];
  organisms: [number, { tally: string; cards: (Card & { link: string })[] }];
  diverge: [
    Cell | null,
    { cell: Cell; room: string[]; twins: { title: string; fate: string; link: string }[]; svg: string },
  ];
  choices: [null, { speeds: string[]; rules: string[]; keys: [string, string][] }];
}

export interface State {
  generation: string;
  population: string;
  status: string;
  name: string | null;
  comments: string[];
  setting: string;
  rule: string;
  states: number;
  pen: string;
  playing: boolean;
  working: boolean;
  speed: string;
  speedText: string;
  tool: Tool;
  selected: boolean;
  undoable: [boolean, boolean];
  why: boolean;
  reason: string | null;
  cursor: Cell | null;
  cursorText: string | null;
  notice: string | null;
  /** It changes whenever the cells do, other than by running, and is 0 during a stroke. */
  edition: number;
  /** Generations, each with its population. */
  graph: [string, number][];
}

export interface Outcome {
  value?: unknown;
  error?: string;
}

export type ToWorker =
  | { wasm: ArrayBuffer; memory: number }
  | { id: number; name: keyof Requests; argument: unknown; bytes: Uint8Array }
  /** Whether anyone is looking. It also says that the last frame has been shown. */
  | { watched: boolean };

export interface FromWorker {
  state: State;
  replies: [number, Outcome][];
  /** Why a run has stopped. */
  failure?: string;
  frame?: { size: Pixel; pixels: ArrayBuffer };
}
