// @generated from crates/planeur-api by `UPDATE_TYPES=1 cargo test -p planeur-api --lib`.

/** The argument of each request, then its reply. */
export interface Requests {
  look: [Look, null];
  screen: [Screen, null];
  height: [number, null];
  choices: [null, Choices];
  bindings: [null, Bindings];
  key: [Key, Command | null];
  action: [Action, Command | null];
  play: [boolean, null];
  step: [Numeral, Numeral];
  goTo: [Numeral, Numeral];
  checkGeneration: [Destination, null];
  reset: [null, Numeral];
  ages: [boolean, null];
  pens: [null, Array<Pen>];
  pen: [number, null];
  speed: [string, null];
  tool: [Tool, null];
  press: [Press, null];
  point: [[number, number], null];
  release: [null, null];
  cancel: [null, null];
  leave: [null, null];
  pan: [[number, number], null];
  zoom: [Zoom, null];
  show: [Show, null];
  load: [Source, null];
  remedy: [null, null];
  adapt: [Source, null];
  readapt: [Source, null];
  paste: [Source | null, null];
  clipboard: [null, string];
  write: [Write, string];
  populations: [Numeral, PopulationTable];
  scene: [null, Scene];
  save: [Save, Attachment];
  piece: [string, string | null];
  annotate: [boolean, null];
  label: [string, null];
  removeArrow: [null, null];
  circuit: [string, null];
  switch: [number, null];
  keep: [null, null];
  snapshot: [null, Snapshot];
  resume: [Snapshot, Work];
  destiny: [null, Destiny];
  origin: [number, Origin];
  galleryCards: [null, Array<GalleryCard>];
  findInGallery: [string, Array<string>];
  thumbnail: [string, string];
  rules: [null, Array<Card>];
  organismCards: [number, OrganismStudy];
  twins: [Diverge, DivergenceStudy];
  widen: [Area, Area];
}

/**
 * What a button does.
 */
export type Action = "playOrPause" | "forward" | "back" | "reset" | "fit" | "zoomIn" | "zoomOut" | "why" | "ages" | "place" | "dropPaste" | "openPaste" | "copy" | "cut" | "turnRight" | "flipX" | "flipY" | "random" | "clear" | "undo" | "redo";

/**
 * The x, the y, the width and the height of a rectangle of cells.
 */
export type Area = [Numeral, Numeral, Numeral, Numeral];

/**
 * The bytes that come with the reply.
 */
export type Attachment = Uint8Array<ArrayBuffer>;

/**
 * The keys that do something, for the page to know before the engine has seen one. Each is its name in lower
 * case, after `control+` if that is held.
 */
export type Bindings = { actions: Array<string>,
/**
 * Those that only the app can answer.
 */
dialogs: Array<string>, };

export type Card = { text: string, svg: string, };

/**
 * The x and the y of a cell.
 */
export type Cell = [Numeral, Numeral];

/**
 * What last happened to a drawing: it came onto the screen, some of its cells were edited, all were replaced,
 * or one of its own edits was undone or redone.
 */
export type Change = "opened" | "edited" | "replaced" | "undone";

export type Choices = { speeds: Array<string>,
/**
 * Every name that may be typed.
 */
ruleNames: Array<string>, families: Array<Family>, grids: Grids,
/**
 * Each is beside what it does.
 */
keys: Array<[string, string]>, };

/**
 * What a key or an action leaves for the page to do.
 */
export type Command = "copy" | "generation" | "identify" | "gallery" | "rule" | "grid" | "open" | "save" | "help";

/**
 * The same with its sentence, for Python and the page.
 */
export type DescribedAncestry = { sentence: string, kind: string, generations: number, depth: number, margin: number, conflicts: number, population: unknown, bounds: unknown, rle: string | null, };

/**
 * A generation to go to, and whether the rule or the grid is to change first.
 */
export type Destination = { generation: Numeral, adapts: boolean, };

export type Destiny = { sentence: string,
/**
 * Each label with its value and its meaning. There are none unless the cells come back.
 */
statistics: Array<[string, string, string]>,
/**
 * The period of each cell of an oscillator, as SVG.
 */
map: string | null,
/**
 * Each of its colours, with what it stands for.
 */
key: Array<[[number, number, number], string]>, };

/**
 * The cell to flip, and the width of the plot in pixels.
 */
export type Diverge = { cell: Cell | null, width: number, };

/**
 * The cell that is flipped, the cells to show, the two starts, and the plot of their difference.
 */
export type DivergenceStudy = { cell: Cell, room: Area, twins: Array<Twin>, svg: string, };

export type Family = { name: string, about: string, rules: Array<Offer>, };

export type GalleryCard = { id: string, name: string, group: string, text: string, svg: string, };

export type Generation = { caption: string, svg: string, };

export type GraphPoint = { generation: Numeral, population: number, };

export type Grids = {
/**
 * In their spellings, `W` and `H` stand for the width and the height.
 */
shapes: Array<Offer>,
/**
 * The place among those of the grid that is there, and its size or else a usual one.
 */
chosen: number, size: [number, number], };

/**
 * A key that a person has pressed, under the name that browsers give it.
 */
export type Key = { name: string, shift: boolean, control: boolean, };

export type Look = { theme: string, lang: string, };

/**
 * A number as a text, which JavaScript cannot round. It may be spelled as people do: `"1e12"`, `"2^64"`.
 */
export type Numeral = string;

/**
 * A rule or a grid, with a line about it.
 */
export type Offer = { spelling: string, name: string, about: string, };

export type OrganismCard = { name: string, text: string, svg: string, link: string, };

export type OrganismStudy = { tally: string, cards: Array<OrganismCard>, };

export type Origin = { ancestry: DescribedAncestry,
/**
 * That of the ancestor, if one is as old as was asked.
 */
link: string | null,
/**
 * From that ancestor to the cells, or else the cells alone.
 */
generations: Array<Generation>, };

/**
 * A state that can be drawn.
 */
export type Pen = { name: string, color: [number, number, number], };

/**
 * The kind of a picture's file.
 */
export type PictureKind = "png" | "svg" | "gif" | "html";

export type PopulationTable = {
/**
 * It is for a spreadsheet in the viewer's language.
 */
csv: string,
/**
 * What it holds.
 */
sentence: string, };

/**
 * The start of a drag, with this tool or else the chosen one.
 */
export type Press = { pixel: [number, number], tool: Tool | null, };

export type Save = { kind: PictureKind, scene: Scene,
/**
 * What to name the pattern, in place of its own name.
 */
title?: string | null, };

/**
 * What is on the screen beside the cells, so that another viewer can draw the same.
 */
export type Scene = {
/**
 * With none, the picture has the whole pattern.
 */
view: View | null, why: boolean, whyAt: Cell | null, ages: boolean, };

/**
 * The size of the view in pixels, and how many of them make one of CSS.
 */
export type Screen = { size: [number, number], ratio: number,
/**
 * Whether cells are touched with a finger.
 */
fingers: boolean, };

/**
 * The cells to show, and the one to put the cursor on.
 */
export type Show = { area: Area, cursor: Cell | null, };

/**
 * A circuit's switches and lamps, each with its name and whether it is on.
 */
export type Signals = { formula: string, switches: Array<[string, boolean]>, lamps: Array<[string, boolean]>, hasResult: boolean, };

/**
 * What a viewer needs to go on where another left off.
 */
export type Snapshot = { edits: Array<string>,
/**
 * The link of the generation shown, if it is after the last edit.
 */
later?: string | null, view?: Area | null, };

/**
 * A pattern is given by its name, its link or the words that it spells, or else by the bytes that come with the request.
 */
export type Source = { name?: string | null, link?: string | null, words?: string | null,
/**
 * What to call the bytes in a message.
 */
file?: string | null, rule?: string | null, grid?: string | null, alive?: string | null, pixels?: number | null, noScript?: boolean | null,
/**
 * What to name the pattern, in place of its own name.
 */
title?: string | null,
/**
 * Whether it starts a new history.
 */
fresh?: boolean | null, };

/**
 * What is written at a place that has been tapped. The requests `label` and `removeArrow` act there.
 */
export type Spot = { label: string | null, hasArrow: boolean, };

/**
 * All that the page shows but the cells.
 */
export type State = { generation: Numeral, population: Numeral, status: string,
/**
 * The same, with every digit.
 */
exactStatus: string, name: string | null, comments: Array<string>, setting: string, rule: string, theme: string, pen: number, playing: boolean, working: boolean, speed: string, speedText: string, tool: Tool | null, selected: boolean,
/**
 * The selection, or the cells that float, in words.
 */
selectionText: string | null, canUndo: boolean, canRedo: boolean, pasting: boolean,
/**
 * Whether the cells that float were made for another rule or another grid.
 */
pastingForeign: boolean,
/**
 * The phase of the piece that floats.
 */
phase: number | null, annotating: boolean,
/**
 * The place that has just been tapped for a label. It is given once.
 */
spot: Spot | null,
/**
 * The texts of the first labels, for someone who cannot see them.
 */
labels: Array<string>, signals: Signals | null, why: boolean, ages: boolean, reason: string | null, cursor: Cell | null, cursorText: string | null, notice: string | null,
/**
 * What the request `remedy` would do with a file that has just been refused. It is given once.
 */
remedy: string | null,
/**
 * It changes whenever the cells do, other than by running, and is 0 during a stroke.
 */
edition: number,
/**
 * What the change to this edition did.
 */
edit: string | null, work: Work | null,
/**
 * The cells that the view is fitted to.
 */
subject: Area | null, graph: Array<GraphPoint>, };

/**
 * The text of a file, the fragment of a link, or the element's tag; or the text of the start or the last edit.
 */
export type TextKind = "text" | "link" | "tag" | "lastEdited" | "filmStart";

/**
 * What dragging does.
 */
export type Tool = "draw" | "erase" | "select" | "pan";

export type Twin = { title: string, fate: string, link: string, };

export type View = { size: [number, number], place: Cell, scale: string, };

/**
 * The drawing that is on the screen.
 */
export type Work = {
/**
 * It tells this drawing from the viewer's others.
 */
number: number,
/**
 * The number of the drawing that it was made from.
 */
copyOf: number | null, change: Change, isEmpty: boolean,
/**
 * The links of its start and of each later edit, unless they are too large to keep.
 */
edits: Array<string> | null, };

export type Write = { kind: TextKind,
/**
 * What to name the pattern, in place of its own name.
 */
title?: string | null, };

/**
 * So many steps in, or out if that is negative, at a pixel.
 */
export type Zoom = { steps: number, pixel: [number, number], };
