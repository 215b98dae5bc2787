// The buttons that move through time.

import type { State } from "./api";
import { button, relabel } from "./dom";
import type { Stage } from "./stage";

export function transport(stage: Stage, signal: AbortSignal): HTMLButtonElement[] {
  const { say } = stage;
  const play = button("play", say("web-play"), () => stage.perform("playOrPause"), "primary");
  const show = ({ playing, working }: State) => {
    if (playing || working) relabel(play, "pause", say("web-pause"));
    else relabel(play, "play", say("web-play"));
  };
  stage.follow(show, signal);
  return [
    button("reset", say("web-reset"), () => stage.perform("reset")),
    button("back", say("web-back"), () => stage.perform("back")),
    play,
    button("step", say("web-step"), () => stage.perform("forward")),
  ];
}
