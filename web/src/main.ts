// planeur.js: the element, and the app that is built on it.

import { PlaneurApp } from "./app/app";
import { PlaneurLife } from "./element";

declare global {
  interface HTMLElementTagNameMap {
    "planeur-life": PlaneurLife;
  }
}

if (!customElements.get("planeur-life")) {
  customElements.define("planeur-life", PlaneurLife);
  customElements.define("planeur-app", PlaneurApp);
}
