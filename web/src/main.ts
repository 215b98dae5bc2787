// planeur.js: the element, and the app that is built on it.

import { PlaneurApp } from "./app/app";
import { PlaneurLife } from "./element/life";
import { render } from "./widget";

declare global {
  interface HTMLElementTagNameMap {
    "planeur-life": PlaneurLife;
  }
}

// The Python package makes a module of this script, and exports this from it.
Object.assign(globalThis, { [Symbol.for("planeur.widget")]: { render } });

if (!customElements.get("planeur-life")) {
  customElements.define("planeur-life", PlaneurLife);
  customElements.define("planeur-app", PlaneurApp);
}
