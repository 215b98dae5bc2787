// The buttons that move through time.

import type { State } from "./api";
import { button, relabel } from "./dom";
import type { Stage } from "./stage";
import type { Say } from "./words";

export function transport(stage: Stage, say: Say, signal: AbortSignal): HTMLButtonElement[] {
  const play = button("play", say("web-play"), () => stage.perform("playOrPause"), "primary");
  const show = ({ playing, working }: State) => {
    relabel(
      play,
      playing || working ? "pause" : "play",
      playing || working ? say("web-pause") : say("web-play"),
    );
  };
  stage.on("state", show, signal);
  if (stage.state) show(stage.state);
  return [
    button("reset", say("web-reset"), () => stage.perform("reset")),
    button("back", say("web-back"), () => stage.perform("back")),
    play,
    button("step", say("web-step"), () => stage.perform("forward")),
  ];
}
