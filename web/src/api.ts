// @generated from crates/planeur-api by `UPDATE_TYPES=1 cargo test -p planeur-api --lib`.

/** The argument of each request, then its reply. */
export interface Requests {
  look: [Look, null];
  screen: [Screen, null];
  choices: [null, Choices];
  key: [Key, Command | null];
  action: [Action, Command | null];
  play: [boolean, null];
  step: [Numeral, null];
  goTo: [Numeral, null];
  speed: [string, null];
  tool: [Tool, null];
  press: [Press, null];
  point: [[number, number], null];
  release: [null, null];
  cancel: [null, null];
  pan: [[number, number], null];
  zoom: [Zoom, null];
  show: [Show, null];
  load: [Source, null];
  adapt: [Source, null];
  paste: [Source | null, null];
  clipboard: [null, string];
  write: [TextKind, string];
  save: [PictureKind, Attachment];
  identify: [null, string];
  gallery: [null, Array<GalleryCard>];
  rules: [null, Array<Card>];
  organisms: [number, OrganismStudy];
  diverge: [Cell | null, DivergenceStudy];
}

/**
 * What a button does.
 */
export type Action = "playOrPause" | "forward" | "back" | "reset" | "fit" | "zoomIn" | "zoomOut" | "why" | "nextPen" | "copy" | "cut" | "turnRight" | "flipX" | "flipY" | "random" | "clear" | "undo" | "redo";

/**
 * The x, the y, the width and the height of a rectangle of cells.
 */
export type Area = [Numeral, Numeral, Numeral, Numeral];

/**
 * The bytes that come with the reply.
 */
export type Attachment = Uint8Array<ArrayBuffer>;

export type Card = { text: string, svg: string, };

/**
 * The x and the y of a cell.
 */
export type Cell = [Numeral, Numeral];

/**
 * What the page's controls offer. Each of the keys is beside what it does.
 */
export type Choices = { speeds: Array<string>, rules: Array<string>, keys: Array<[string, string]>, };

/**
 * What a key or an action leaves for the page to do.
 */
export type Command = "copy" | "generation" | "identify" | "gallery" | "rule" | "grid" | "open" | "save" | "help";

/**
 * The cell that is flipped, the cells to show, the two starts, and the plot of their difference.
 */
export type DivergenceStudy = { cell: Cell, room: Area, twins: Array<Twin>, svg: string, };

export type GalleryCard = { id: string, name: string, group: string, text: string, svg: string, };

export type GraphPoint = { generation: Numeral, population: number, };

/**
 * A key that a person has pressed, under the name that browsers give it.
 */
export type Key = { name: string, shift: boolean, control: boolean, };

export type Look = { theme: string, lang: string, };

/**
 * A number as a text, which JavaScript cannot round. It may be spelled as people do: `"1e12"`, `"2^64"`.
 */
export type Numeral = string;

export type OrganismCard = { text: string, svg: string, link: string, };

export type OrganismStudy = { tally: string, cards: Array<OrganismCard>, };

/**
 * The kind of a picture's file.
 */
export type PictureKind = "png" | "svg" | "gif" | "html";

/**
 * The start of a drag, with this tool or else the chosen one.
 */
export type Press = { pixel: [number, number], tool: Tool | null, };

/**
 * The size of the view in pixels, and how many of them make one of CSS.
 */
export type Screen = { size: [number, number], ratio: number, };

/**
 * The cells to show, and the one to put the cursor on.
 */
export type Show = { area: Area, cursor: Cell, };

/**
 * A pattern is given by its name or its link, or else by the bytes that come with the request.
 */
export type Source = { name?: string | null, link?: string | null,
/**
 * What to call the bytes in a message.
 */
file?: string | null, rule?: string | null, grid?: string | null, alive?: string | null,
/**
 * Whether it starts a new history.
 */
fresh?: boolean | null, };

/**
 * All that the page shows but the cells.
 */
export type State = { generation: Numeral, population: Numeral, status: string, name: string | null, comments: Array<string>, setting: string, rule: string, states: number, pen: string, playing: boolean, working: boolean, speed: string, speedText: string, tool: Tool, selected: boolean, canUndo: boolean, canRedo: boolean, why: boolean, reason: string | null, cursor: Cell | null, cursorText: string | null, notice: string | null,
/**
 * It changes whenever the cells do, other than by running, and is 0 during a stroke.
 */
edition: number, graph: Array<GraphPoint>, };

/**
 * The text of a file, the fragment of a link, or the element's tag.
 */
export type TextKind = "text" | "link" | "tag";

/**
 * What dragging does.
 */
export type Tool = "draw" | "erase" | "select" | "pan";

export type Twin = { title: string, fate: string, link: string, };

/**
 * So many steps in, or out if that is negative, at a pixel.
 */
export type Zoom = { steps: number, pixel: [number, number], };
