// The bridge to live.wasm, which is the library's own C. Numbers and names go in, pixels come out.

import { SIDE, numbers } from "./scene.js";

/**
 * @typedef {import("./scene.js").Scene} Scene
 * @typedef {import("./scene.js").Material} Material
 * @typedef {{name: string, help: string, type: string, value: string, range: number[]}} Property
 * @typedef {{name: string, summary: string, properties: Property[]}} Shader
 * @typedef {{name: string, meaning: string, light: number, value: number[]}} Term
 * @typedef {Record<string, (...values: number[]) => void>} Imports
 *
 * @typedef {object} Catalogue  What the library has.
 * @property {Shader[]} shaders
 * @property {string[]} meshes
 * @property {string[]} patterns
 * @property {import("./scene.js").Light} defaultLight
 */

// In the order of the library's enums.
const PROPERTY_TYPES = ["float", "range", "color", "vector", "texture"];
const LIGHT_TYPES = ["directional", "point", "spot"];
export const FILTERS = ["bilinear", "point", "trilinear"];

/** Keeps a float's seven digits, so that 0.4f reads 0.4. @param {number} value */
const tidy = (value) => Number(value.toPrecision(7));

export class Engine {
  /** @type {Catalogue} */
  catalogue = {
    shaders: [],
    meshes: [],
    patterns: [],
    defaultLight: { type: "directional", fields: {} },
  };

  /** @type {Term[]} */ #terms = [];
  /** @type {Record<string, (...values: number[]) => number>} */ #c = {};
  #memory = new WebAssembly.Memory({ initial: 0 });

  static async load() {
    const engine = new Engine();
    const { instance } = await WebAssembly.instantiateStreaming(
      fetch(new URL("live.wasm", import.meta.url)),
      // The C library's stdio names a few system calls, which the library never makes.
      { page: engine.#imports(), wasi_snapshot_preview1: new Proxy({}, { get: () => () => 0 }) },
    );
    engine.#c = /** @type {any} */ (instance.exports);
    engine.#memory = /** @type {WebAssembly.Memory} */ (instance.exports.memory);
    engine.#c._initialize();
    engine.#c.describe();
    return engine;
  }

  /** @param {Scene} scene @param {Material} material */
  draw(scene, material) {
    this.#setScene(scene);
    this.#setMaterial(material);
    const address = this.#c.draw();
    return new Uint8ClampedArray(this.#memory.buffer, address, SIDE * SIDE * 4).slice();
  }

  /** The terms behind one pixel of the picture drawn last. @param {number} x @param {number} y */
  probe(x, y) {
    this.#terms = [];
    this.#c.probe(x, y);
    return this.#terms;
  }

  /** @param {Scene} scene */
  #setScene({ lights, options }) {
    const c = this.#c;
    const list = (/** @type {string[]} */ ...names) => names.flatMap((n) => numbers(options[n]));
    c.set_mesh(this.catalogue.meshes.indexOf(options.mesh), ...list("rotate", "scale"));
    c.set_camera(...list("camera", "look-at", "fov"));
    c.set_background(...list("background"));
    c.set_shadows(
      Number(options.shadows !== "off"),
      Number(options.shadows === "soft"),
      Number(options["shadow-size"]),
      Number(options.ground === "on"),
    );
    c.set_sampling(
      FILTERS.indexOf(options.filter),
      Number(options.wrap === "clamp"),
      Number(options["no-mipmaps"] === "on"),
    );
    c.reset_environment(Number(options["color-space"] === "linear"));
    if (options.ambient === "skybox") c.set_ambient_skybox();
    else c.set_ambient_color(...list("ambient"));
    for (const { type, fields } of lights) {
      const { color, intensity, from, at, aim = [0, 0, 0], range = [0], angle = [0] } = fields;
      const values = [color, intensity, from ?? at, range, aim, angle].flat();
      c.add_light(LIGHT_TYPES.indexOf(type), ...values);
    }
  }

  /** @param {Material} material */
  #setMaterial({ shader, values }) {
    const index = this.catalogue.shaders.findIndex((each) => each.name === shader);
    this.#c.reset_material(index);
    this.catalogue.shaders[index].properties.forEach(({ name, type }, property) => {
      if (!(name in values)) return;
      if (type === "texture")
        this.#c.set_texture(property, this.catalogue.patterns.indexOf(values[name]));
      else this.#c.set_value(property, ...[...numbers(values[name]), 1, 1, 1].slice(0, 4));
    });
  }

  /** @param {number} address */
  #text(address) {
    const bytes = new Uint8Array(this.#memory.buffer, address);
    return new TextDecoder().decode(bytes.subarray(0, bytes.indexOf(0)));
  }

  /** @param {number} address @param {number} count */
  #floats(address, count) {
    return Array.from(new Float32Array(this.#memory.buffer, address, count), tidy);
  }

  /** @returns {Imports} */
  #imports() {
    return {
      fail: (message) => {
        throw new Error(this.#text(message));
      },
      describe_mesh: (name) => this.catalogue.meshes.push(this.#text(name)),
      describe_pattern: (name) => this.catalogue.patterns.push(this.#text(name)),
      describe_shader: (name, summary) =>
        this.catalogue.shaders.push({
          name: this.#text(name),
          summary: this.#text(summary),
          properties: [],
        }),
      describe_property: (name, help, kind, value, minimum, maximum, texture) => {
        const type = PROPERTY_TYPES[kind];
        const count = type === "color" || type === "vector" ? 4 : 1;
        this.catalogue.shaders.at(-1)?.properties.push({
          name: this.#text(name),
          help: this.#text(help),
          type,
          value: type === "texture" ? this.#text(texture) : this.#floats(value, count).join(","),
          range: [minimum, maximum].map(tidy),
        });
      },
      describe_default_light: (from, color, intensity) => {
        const fields = { from: this.#floats(from, 3), color: this.#floats(color, 3) };
        this.catalogue.defaultLight.fields = { ...fields, intensity: [intensity] };
      },
      describe_term: (name, meaning, light, count, value) => {
        const words = { name: this.#text(name), meaning: this.#text(meaning) };
        this.#terms.push({ ...words, light, value: this.#floats(value, count) });
      },
    };
  }
}
