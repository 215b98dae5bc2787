// The experts' controls, the look and the keys.

import type { Command } from "../api";
import { h } from "../dom";
import { language } from "../words";
import type { Context, Look } from "./context";
import { openDialog, section } from "./dialog";

/** `restyle` lays the page out afresh, and gives the new context. */
export async function showSettings(
  context: Context,
  focus: Command | keyof Look,
  wishes: Look,
  restyle: (wishes: Look) => Promise<Context>,
): Promise<void> {
  const { stage, say } = context;
  const choices = await stage.ask("choices", null);
  const dialog = openDialog(context, say("web-settings"));

  const form = (name: string, label: string, offers: string[], apply: (text: string) => Promise<unknown>) => {
    const input = h("input", {
      name,
      list: `planeur-${name}`,
      placeholder: offers.slice(0, 3).join(", "),
      required: true,
      autocomplete: "off",
      autocapitalize: "off",
      spellcheck: "false",
    });
    const submit = (event: Event) => {
      event.preventDefault();
      dialog.attempt(() => apply(input.value).then(dialog.close));
    };
    const list = h("datalist", { id: `planeur-${name}` }, ...offers.map((value) => h("option", { value })));
    return h(
      "form",
      { submit },
      h("label", {}, label, input),
      list,
      h("button", { "aria-label": `${say("web-apply")} (${label})` }, say("web-apply")),
    );
  };
  const menu = (name: keyof Look, label: string, options: [string, string][]) => {
    const select = h(
      "select",
      { name },
      ...options.map(([value, text]) => h("option", { value, selected: value === wishes[name] }, text)),
    );
    select.addEventListener("change", async () => {
      const next = { ...wishes, [name]: name === "lang" ? language(select.value) : select.value };
      await showSettings(await restyle(next), name, next, restyle);
    });
    return h("label", {}, label, select);
  };
  // A long way is gone with the dialogue closed, where it can be watched and stopped.
  const goTo = (text: string) => {
    const arrival = stage.ask("goTo", text);
    return Promise.race([arrival, stage.ask("choices", null)]).then(() => void arrival.catch(stage.report));
  };

  const { name, setting = "", comments = [] } = stage.state ?? {};
  const themes: [string, string][] = [
    ["auto", say("web-theme-auto")],
    ["light", say("web-theme-light")],
    ["dark", say("web-theme-dark")],
    ["notebook", say("web-theme-notebook")],
    ["classic", say("web-theme-classic")],
  ];
  dialog.body.append(
    section(
      name ?? say("web-pattern"),
      h("small", { class: "comments" }, [setting, ...comments].join("\n")),
      form("generation", say("web-go-to"), ["1000", "1e6", "1e12"], goTo),
      form("rule", say("web-rule"), ["B3/S23", ...choices.rules.slice(1)], (rule) =>
        stage.ask("adapt", { rule }),
      ),
      form("grid", say("web-grid-kind"), say("web-grid-offers").split(" "), (grid) =>
        stage.ask("adapt", { grid }),
      ),
    ),
    section(
      say("web-look"),
      h(
        "div",
        { class: "row" },
        menu("theme", say("web-theme"), themes),
        menu("lang", say("web-language"), [
          ["fr", "Français"],
          ["en", "English"],
        ]),
      ),
    ),
    section(
      say("web-keys"),
      h("dl", {}, ...choices.keys.flatMap(([keys, effect]) => [h("dt", {}, keys), h("dd", {}, effect)])),
    ),
  );
  dialog.body.querySelector<HTMLElement>(`[name=${focus}]`)?.focus();
}
