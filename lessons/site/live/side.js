// One side of a live view: a picture, its material's controls, its probe and its command.

import { element, forProperty, menu } from "./controls.js";
import { SIDE, command } from "./scene.js";
import { ARROW_KEYS, Sun, clamp } from "./sun.js";

const PIXELS_PER_KEY = 8;

export class Side {
  canvas = element("canvas", { width: SIDE, height: SIDE, tabIndex: 0 });
  #crosshair = element("div", { className: "crosshair", hidden: true });
  #controls = element("div", { className: "controls" });
  #terms = element("table", { className: "terms" });
  #command = element("code", { className: "command" });

  /**
   * @param {import("./main.js").View} view
   * @param {import("./painter.js").Painter} painter
   * @param {import("./scene.js").Material} material
   */
  constructor(view, painter, material) {
    this.painter = painter;
    this.view = view;
    this.material = material;
    const picture = element("div", { className: "picture" }, this.canvas, this.#crosshair);
    this.sun = new Sun(picture, view.scene, () => view.changed());
    const parts = [picture, this.#controls, this.#terms, this.#command];
    this.root = element("div", { className: "side" }, ...parts);

    this.canvas.onclick = ({ offsetX, offsetY }) => {
      const zoom = SIDE / this.canvas.clientWidth;
      this.#probe(offsetX * zoom, offsetY * zoom);
    };
    this.canvas.onkeydown = (event) => this.#probeByKey(event);
    this.makeControls();
  }

  get properties() {
    const shader = this.view.catalogue.shaders.find(({ name }) => name === this.material.shader);
    return shader?.properties ?? [];
  }

  makeControls() {
    const { catalogue } = this.view;
    const names = catalogue.shaders.map(({ name }) => name);
    const shaders = menu("shader", this.material.shader, names, (name) => this.#setShader(name));
    const controls = this.properties.map((property) => {
      const value = this.material.values[property.name] ?? property.value;
      const changed = (/** @type {string} */ to) => this.view.set(this, property.name, to);
      return forProperty(property, value, catalogue.patterns, changed);
    });
    this.#controls.replaceChildren(shaders, ...controls);
    this.canvas.ariaLabel = `${this.material.shader}, drawn live. Arrow keys probe a pixel.`;
  }

  /** Shows the scene as it is at the call, with the command and the terms that go with it. */
  async draw() {
    const { scene, probed } = this.view;
    const parts = command(scene, this.material).map((part) => element("span", {}, part));
    this.sun.update();
    const { pixels, terms } = await this.painter.draw({ scene, material: this.material, probed });

    const context = this.canvas.getContext("2d", { alpha: false });
    context?.putImageData(new ImageData(pixels, SIDE), 0, 0);
    this.#command.replaceChildren(...parts.flatMap((part) => [part, " "]));
    this.#crosshair.hidden = !probed;
    this.#terms.replaceChildren(...(probed ? this.#explain(probed, pixels, terms) : []));
  }

  /** Keeps the values that the new shader has a property for. @param {string} name */
  #setShader(name) {
    this.material.shader = name;
    const kept = Object.entries(this.material.values).filter(([key, value]) =>
      this.takes(key, value),
    );
    this.material.values = Object.fromEntries(kept);
    this.makeControls();
    this.#controls.querySelector("select")?.focus();
    this.view.changed();
  }

  /** Two shaders may give one name different ranges. @param {string} name @param {string} value */
  takes(name, value) {
    const property = this.properties.find((each) => each.name === name);
    if (property?.type !== "range" && property?.type !== "float") return property !== undefined;
    return Number(value) >= property.range[0] && Number(value) <= property.range[1];
  }

  /** @param {number} x @param {number} y */
  #probe(x, y) {
    this.view.probed = [x, y].map((each) => clamp(Math.floor(each), 0, SIDE - 1));
    this.view.changed();
  }

  /** @param {KeyboardEvent} event */
  #probeByKey(event) {
    if (event.key === "Escape") {
      this.view.probed = null;
      this.view.changed();
    } else if (event.key in ARROW_KEYS) {
      event.preventDefault();
      const [x, y] = this.view.probed ?? [SIDE / 2, SIDE / 2];
      const [right, down] = ARROW_KEYS[event.key];
      this.#probe(x + right * PIXELS_PER_KEY, y + down * PIXELS_PER_KEY);
    }
  }

  /**
   * @param {number[]} probed
   * @param {ImageDataArray} pixels
   * @param {import("./engine.js").Term[]} terms
   */
  #explain([x, y], pixels, terms) {
    this.#crosshair.style.left = `${(100 * (x + 0.5)) / SIDE}%`;
    this.#crosshair.style.top = `${(100 * (y + 0.5)) / SIDE}%`;
    const at = 4 * (y * SIDE + x);
    const rows = [[`pixel ${x}, ${y}`, pixels.subarray(at, at + 3).join(" "), "on screen"]];

    const { lights, options } = this.view.scene;
    for (const { name, meaning, light, value } of terms) {
      const label = light >= 0 && lights.length > 1 ? `${name}, light ${light + 1}` : name;
      rows.push([label, value.map((each) => each.toFixed(3)).join(" "), meaning]);
    }
    if (rows.length > 1 && options.shadows !== "off") rows.push(["shadow", "not probed", ""]);
    return rows.map(([name, value, title]) =>
      element("tr", { title }, element("th", { scope: "row" }, name), element("td", {}, value)),
    );
  }
}
