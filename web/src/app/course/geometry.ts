// Cells and rectangles of a board, which is small enough for plain numbers.

export type Cell = [x: number, y: number];
export type Box = [x: number, y: number, width: number, height: number];

export function clamp(value: number, least: number, most: number): number {
  return Math.max(least, Math.min(most, value));
}

export function holds([left, top, width, height]: Box, [x, y]: Cell): boolean {
  return x >= left && x < left + width && y >= top && y < top + height;
}

export function grown([x, y, width, height]: Box, margin: number): Box {
  return [x - margin, y - margin, width + 2 * margin, height + 2 * margin];
}

export function middle([x, y, width, height]: Box): Cell {
  return [x + width / 2, y + height / 2];
}

export function cellAt([x, y]: Cell): Cell {
  return [Math.floor(x), Math.floor(y)];
}

export function boxAround(cells: Cell[]): Box {
  const xs = cells.map(([x]) => x);
  const ys = cells.map(([, y]) => y);
  const left = Math.min(...xs);
  const top = Math.min(...ys);
  return [left, top, Math.max(...xs) + 1 - left, Math.max(...ys) + 1 - top];
}

/** How far a point is from a box: 0 inside it. */
export function distance([left, top, width, height]: Box, [x, y]: Cell): number {
  return Math.hypot(x - clamp(x, left, left + width), y - clamp(y, top, top + height));
}

export function without(cells: Cell[], others: Cell[]): Cell[] {
  const unwanted = new Set(others.map(String));
  return cells.filter((cell) => !unwanted.has(String(cell)));
}

/** The cells that are in just one of two lists. */
export function toggled(cells: Cell[], changes: Cell[]): Cell[] {
  return [...without(cells, changes), ...without(changes, cells)];
}
