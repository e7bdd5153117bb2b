// Turns each still figure marked "live" into a view that the library's C draws in the browser.
// If the module cannot load, the still figure stays.

import { element, menu, picker, slider } from "./controls.js";
import { FILTERS } from "./engine.js";
import { Painter } from "./painter.js";
import { numbers, read, written } from "./scene.js";
import { Side } from "./side.js";

const HINT = "Live. Drag the sun, and click to probe a pixel (Escape stops). Arrow keys work too.";

export class View {
  /** @type {number[] | null} The probed pixel's column and row. */
  probed = null;
  #linked = true;
  #outOfDate = false;
  #status = element("p", { className: "status" });

  /**
   * @param {HTMLElement} root
   * @param {string[][]} panels  Each side's arguments to `ndotl render`.
   * @param {Painter[]} painters
   * @param {import("./engine.js").Catalogue} catalogue
   */
  constructor(root, panels, painters, catalogue) {
    const starts = panels.map((words) => read(words, catalogue.defaultLight));
    this.root = root;
    this.catalogue = catalogue;
    this.scene = starts[0].scene;
    this.#linked = new Set(starts.map(({ material }) => material.shader)).size > 1;
    /** @type {Side[]} */
    this.sides = starts.map(({ material }, index) => new Side(this, painters[index], material));
  }

  /** Takes the still figure's place, once there are pictures to show. @param {HTMLElement} root */
  static async start(root) {
    /** @type {string[][]} */
    const panels = JSON.parse(root.dataset.panels ?? "");
    const painters = panels.map(() => new Painter());
    const view = new View(root, panels, painters, await painters[0].catalogue());
    await view.changed();

    const sides = element("div", { className: "sides" }, ...view.sides.map((side) => side.root));
    const summary = element("summary", {}, "Scene: mesh, light, ambient, shadows, filtering");
    const scene = element("div", { className: "controls" }, ...view.#sceneControls());
    root.replaceChildren(view.#status, sides, element("details", {}, summary, scene));
    root.classList.add("running");
  }

  /** Changes that come while a picture is being drawn are all served by the next one. */
  async changed() {
    this.#outOfDate = true;
    if (this.root.ariaBusy === "true") return;
    this.root.ariaBusy = "true";
    try {
      while (this.#outOfDate) {
        this.#outOfDate = false;
        await Promise.all(this.sides.map((side) => side.draw()));
      }
      this.#status.textContent = HINT;
    } catch (error) {
      this.#status.textContent = String(error);
      throw error;
    } finally {
      this.root.ariaBusy = "false";
    }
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
      option("mesh", this.catalogue.meshes),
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
  View.start(/** @type {HTMLElement} */ (root));
