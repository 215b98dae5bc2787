// From the mouse, fingers and keys to requests.

import type { Pixel } from "./protocol";
import type { Stage } from "./stage";

/** How much wider two fingers, or how much further the wheel, must go for a step of zoom. */
const PINCH = 1.25;
const WHEEL = 50;

/** Whether the viewer takes a key, which is to be known before the engine has seen it. */
function isOurs(event: KeyboardEvent): boolean {
  if (event.altKey && !event.ctrlKey && event.key.startsWith("Arrow")) return false;
  return isControl(event)
    ? /^([acxyzos]|Arrow.*)$/i.test(event.key)
    : /^(.|Enter|Backspace|Delete|Escape|Page.*|Arrow.*)$/.test(event.key);
}

/** AltGr comes as both Control and Alt. */
function isControl(event: KeyboardEvent): boolean {
  return (event.ctrlKey && !event.altKey) || event.metaKey;
}

export async function pressKey(stage: Stage, event: KeyboardEvent): Promise<void> {
  if (!isOurs(event) || (!stage.editable && event.key !== "Enter" && event.key !== " ")) return;
  event.preventDefault();
  event.stopPropagation();
  await stage.press({ name: event.key, shift: event.shiftKey, control: isControl(event) });
  const { state } = stage;
  if (state && /^(Arrow.*|d)$/i.test(event.key))
    stage.emit("news", `${state.cursorText ?? ""} ${state.reason ?? ""}`);
}

/** The middle of some fingers, and how far the first is from it. */
function spread(fingers: Map<number, Pixel>): [Pixel, number] {
  const [[x1, y1] = [0, 0], [x2, y2] = [x1, y1]] = fingers.values();
  return [[Math.round((x1 + x2) / 2), Math.round((y1 + y2) / 2)], Math.hypot(x2 - x1, y2 - y1) + 1];
}

export function listen(stage: Stage): void {
  const { canvas } = stage;
  const fingers = new Map<number, Pixel>();
  const where = (event: MouseEvent) => stage.pixel(event.clientX, event.clientY);
  let pinched = 1;
  let wheeled = 0;

  canvas.addEventListener("keydown", (event) => pressKey(stage, event));
  canvas.addEventListener("click", () => stage.editable || stage.perform("playOrPause"));
  canvas.addEventListener("contextmenu", (event) => stage.editable && event.preventDefault());
  canvas.addEventListener("pointerdown", (event) => {
    if (!stage.editable) return;
    canvas.setPointerCapture(event.pointerId);
    fingers.set(event.pointerId, where(event));
    pinched = spread(fingers)[1];
    // A second finger means that the first was not meant to draw.
    if (fingers.size > 1) stage.act("cancel", null);
    else stage.act("press", { pixel: where(event), tool: event.button === 0 ? null : "pan" });
  });
  canvas.addEventListener("pointermove", (event) => {
    if (!stage.editable) return;
    const [before] = spread(fingers);
    if (fingers.has(event.pointerId)) fingers.set(event.pointerId, where(event));
    if (fingers.size < 2) return void stage.act("point", where(event));
    const [middle, width] = spread(fingers);
    const steps = Math.trunc(Math.log(width / pinched) / Math.log(PINCH));
    stage.act("pan", [before[0] - middle[0], before[1] - middle[1]]);
    if (steps !== 0) stage.act("zoom", { steps, pixel: middle });
    pinched *= PINCH ** steps;
  });
  for (const end of ["pointerup", "pointercancel"] as const) {
    canvas.addEventListener(end, (event) => {
      if (fingers.delete(event.pointerId)) stage.act(end === "pointerup" ? "release" : "cancel", null);
    });
  }
  canvas.addEventListener(
    "wheel",
    (event) => {
      if (!stage.editable || !(stage.greedy || event.ctrlKey || canvas.matches(":focus"))) return;
      event.preventDefault();
      // A pinch on a touchpad comes as a slow wheel with Control.
      const way = event.deltaY * (event.deltaMode ? WHEEL : event.ctrlKey ? 3 : 1);
      wheeled -= Math.max(-WHEEL, Math.min(WHEEL, way));
      const steps = Math.trunc(wheeled / WHEEL);
      if (steps !== 0) stage.act("zoom", { steps, pixel: where(event) });
      wheeled %= WHEEL;
    },
    { passive: false },
  );
}
