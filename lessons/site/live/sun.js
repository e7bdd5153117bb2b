// The handle that moves the first light. Across the picture it goes once round the mesh, with the
// camera's side in the middle; from top to bottom it goes from overhead to underneath.

import { element } from "./controls.js";
import { numbers, written } from "./scene.js";

const RADIANS = Math.PI / 180;
const DEGREES_PER_KEY = 5;

/** @type {Record<string, number[]>} Right and down. */
export const ARROW_KEYS = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};

// Both take and give -1 to 1. They move the handle outwards, where it does not cover the highlight.
const toScreen = (/** @type {number} */ turn) => Math.sign(turn) * Math.sqrt(Math.abs(turn));
const fromScreen = (/** @type {number} */ offset) => offset * Math.abs(offset);

/** @param {number} value @param {number} low @param {number} high */
export const clamp = (value, low, high) => Math.min(Math.max(value, low), high);

export class Sun {
  /**
   * @param {HTMLElement} picture
   * @param {import("./scene.js").Scene} scene
   * @param {() => void} moved
   */
  constructor(picture, scene, moved) {
    this.scene = scene;
    this.moved = moved;
    this.handle = element("button", { className: "sun", title: "Drag, or use the arrow keys" });
    picture.append(this.handle);

    this.handle.onpointerdown = (event) => this.handle.setPointerCapture(event.pointerId);
    this.handle.onpointermove = (event) => {
      if (!this.handle.hasPointerCapture(event.pointerId)) return;
      const { left, top, width, height } = picture.getBoundingClientRect();
      const [across, down] = [(event.clientX - left) / width, (event.clientY - top) / height];
      this.#moveTo(180 * fromScreen(2 * across - 1), 90 * fromScreen(1 - 2 * down));
    };
    this.handle.onkeydown = (event) => {
      if (!(event.key in ARROW_KEYS)) return;
      event.preventDefault();
      const [right, down] = ARROW_KEYS[event.key];
      const { round, up } = this.#angles();
      this.#moveTo(round + right * DEGREES_PER_KEY, up - down * DEGREES_PER_KEY);
    };
  }

  /** Puts the handle where the light now is. */
  update() {
    const { round, up } = this.#angles();
    this.handle.style.left = `${50 + 50 * toScreen(round / 180)}%`;
    this.handle.style.top = `${50 - 50 * toScreen(up / 90)}%`;
    this.handle.ariaLabel = `Light, ${Math.round(round)} degrees right, ${Math.round(up)} up`;
  }

  #field() {
    return this.scene.lights[0].type === "directional" ? "from" : "at";
  }

  #angles() {
    const [x, y, z] = this.scene.lights[0].fields[this.#field()];
    const up = Math.atan2(y, Math.hypot(x, z)) / RADIANS;
    return { round: Math.atan2(x, -z) / RADIANS, up, distance: Math.hypot(x, y, z) };
  }

  /**
   * Stops short of the poles and the seam, where `round` would jump.
   * @param {number} round
   * @param {number} up
   */
  #moveTo(round, up) {
    const [a, b] = [clamp(round, -179, 179) * RADIANS, clamp(up, -89, 89) * RADIANS];
    const unit = [Math.sin(a) * Math.cos(b), Math.sin(b), -Math.cos(a) * Math.cos(b)];
    const { distance } = this.#angles();
    this.scene.lights[0].fields[this.#field()] = numbers(written(unit.map((x) => x * distance)));
    this.moved();
  }
}
