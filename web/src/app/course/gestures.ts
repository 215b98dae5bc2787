// Fingers and the mouse on a board. One taps or drags, and two move the view and zoom.

import type { Board } from "./board";
import type { Cell } from "./geometry";

/** A pointer that has gone more pixels than this drags. */
const SLIP = 8;

/** The pixels of the wheel that double the size of the cells. */
const WHEEL = 200;

export interface Hand {
  tap(point: Cell): void;
  /** If a drag from this point moves something, it returns what hears how far that has gone, in cells. */
  grab(point: Cell): ((way: Cell) => void) | null;
}

/** The middle of some fingers, and how far apart they are. */
function spread(fingers: Map<number, Cell>): [Cell, number] {
  const [[x1, y1] = [0, 0], [x2, y2] = [x1, y1]] = fingers.values();
  return [[(x1 + x2) / 2, (y1 + y2) / 2], Math.hypot(x2 - x1, y2 - y1) + 1];
}

export function listenToGestures(board: Board, hand: Hand): void {
  const { element } = board;
  const fingers = new Map<number, Cell>();
  let press: Cell = [0, 0];
  /** What the pointer is doing: nothing yet, moving the view, or dragging what it has grabbed. */
  let deed: "tap" | "view" | ((way: Cell) => void) = "tap";

  element.addEventListener("pointerdown", (event) => {
    element.setPointerCapture(event.pointerId);
    press = [event.clientX, event.clientY];
    fingers.set(event.pointerId, press);
    deed = fingers.size > 1 || event.button !== 0 ? "view" : "tap";
  });
  element.addEventListener("pointermove", (event) => {
    if (!fingers.has(event.pointerId)) return;
    const [before, widthBefore] = spread(fingers);
    fingers.set(event.pointerId, [event.clientX, event.clientY]);
    const [[x, y], width] = spread(fingers);
    const slip = event.pointerType === "mouse" ? SLIP / 2 : SLIP;
    if (deed === "tap" && Math.hypot(x - press[0], y - press[1]) > slip) {
      // On large cells, a finger that slips has still tapped.
      const isOnItsCell = Math.hypot(x - press[0], y - press[1]) < board.scale / 2;
      deed = hand.grab(board.pointAt(press)) ?? (isOnItsCell ? "tap" : "view");
    }
    if (deed === "view") {
      board.slide([x - before[0], y - before[1]]);
      board.zoomBy(width / widthBefore, board.pointAt([x, y]));
    } else if (deed !== "tap") {
      deed([Math.round((x - press[0]) / board.scale), Math.round((y - press[1]) / board.scale)]);
    }
  });
  element.addEventListener("pointerup", (event) => {
    if (fingers.delete(event.pointerId) && deed === "tap") hand.tap(board.pointAt(press));
  });
  element.addEventListener("pointercancel", (event) => fingers.delete(event.pointerId));
  element.addEventListener("contextmenu", (event) => event.preventDefault());
  const zoom = (event: WheelEvent) => {
    event.preventDefault();
    board.zoomBy(2 ** (-event.deltaY / WHEEL), board.pointAt([event.clientX, event.clientY]));
  };
  element.addEventListener("wheel", zoom, { passive: false });
}
