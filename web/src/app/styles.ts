// The app's style sheet.

import common from "../common.css";
import add from "./add.css";
import app from "./app.css";
import course from "./course/course.css";
import dialog from "./dialog.css";
import learn from "./learn.css";
import patterns from "./patterns.css";
import settings from "./settings.css";

export const STYLES = common + app + dialog + add + learn + course + patterns + settings;
