// Turns each still figure marked "live" into a view that the library's C draws in the browser.
// If the module cannot load, the still figure stays.

import { element, menu, picker, slider } from "./controls.js";
import { Engine, FILTERS } from "./engine.js";
import { numbers, read, written } from "./scene.js";
import { Side } from "./side.js";

const HINT = "Live. Drag the sun, and click to probe a pixel (Escape stops). Arrow keys work too.";

export class View {
  /** @type {number[] | null} The probed pixel's column and row. */
  probed = null;
  #linked = true;
  #waitingToDraw = false;
  #status = element("p", { className: "status" });

  /** @param {HTMLElement} root @param {Engine} engine */
  constructor(root, engine) {
    /** @type {{arguments: string[]}[]} */
    const panels = JSON.parse(root.dataset.scene ?? "");
    const starts = panels.map((panel) => read(panel.arguments, engine.defaultLight));
    this.engine = engine;
    this.scene = starts[0].scene;
    this.#linked = new Set(starts.map(({ material }) => material.shader)).size > 1;
    /** @type {Side[]} */
    this.sides = starts.map(({ material }) => new Side(this, material));
    this.#draw();

    const sides = element("div", { className: "sides" }, ...this.sides.map((side) => side.root));
    const summary = element("summary", {}, "Scene: mesh, light, ambient, shadows, filtering");
    const scene = element("div", { className: "controls" }, ...this.#sceneControls());
    root.replaceChildren(this.#status, sides, element("details", {}, summary, scene));
    root.classList.add("running");
  }

  /** Draws once before the next repaint, however many changes come first. */
  changed() {
    if (this.#waitingToDraw) return;
    this.#waitingToDraw = true;
    requestAnimationFrame(() => this.#draw());
  }

  /** @param {Side} origin @param {string} name @param {string} value */
  set(origin, name, value) {
    origin.material.values[name] = value;
    for (const side of this.sides) {
      if (side === origin || !this.#linked || !side.takes(name, value)) continue;
      side.material.values[name] = value;
      side.makeControls();
    }
    this.changed();
  }

  #draw() {
    this.#waitingToDraw = false;
    try {
      for (const side of this.sides) side.draw();
      this.#status.textContent = HINT;
    } catch (error) {
      this.#status.textContent = String(error);
      throw error;
    }
  }

  #sceneControls() {
    const { options } = this.scene;
    const { fields } = this.scene.lights[0];
    /** @type {(name: string, choices: string[] | Record<string, string>, label?: string) => Node} */
    const option = (name, choices, label = name) =>
      menu(label, options[name], choices, (value) => {
        options[name] = value;
        this.changed();
      });
    const setLight = (/** @type {string} */ field) => (/** @type {string} */ value) => {
      fields[field] = numbers(value);
      this.changed();
    };
    const flat = options.ambient === "skybox" ? "0.212,0.227,0.259" : options.ambient;
    const link = (/** @type {string} */ value) => (this.#linked = value === "both sides");

    return [
      option("mesh", this.engine.meshes),
      picker("light colour", written(fields.color), setLight("color")),
      slider("light intensity", written(fields.intensity), [0, 4], setLight("intensity")),
      option("ambient", { color: flat, skybox: "skybox", black: "0,0,0" }),
      option("color-space", ["gamma", "linear"], "colour space"),
      option("shadows", ["off", "hard", "soft"]),
      option("ground", { no: "", yes: "on" }),
      option("filter", FILTERS),
      option("no-mipmaps", { yes: "", no: "on" }, "mipmaps"),
      menu("edits apply to", this.#linked ? "both sides" : "", ["one side", "both sides"], link),
    ];
  }
}

for (const root of document.querySelectorAll("div.live"))
  new View(/** @type {HTMLElement} */ (root), await Engine.load());
