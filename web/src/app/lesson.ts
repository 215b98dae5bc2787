// One page of Learn.

import type { Engine } from "../engine";
import type { Context } from "./context";
import type { Dialog } from "./dialog";

/** It fills `page`. The engine has a copy of the cells, and shows nothing. */
export type Lesson = (context: Context, dialog: Dialog, engine: Engine, page: HTMLElement) => Promise<void>;
