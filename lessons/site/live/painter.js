// The page's end of a worker. Each side has its own, so that the two pictures are drawn at once.

/**
 * @typedef {object} Request
 * @property {import("./scene.js").Scene} scene
 * @property {import("./scene.js").Material} material
 * @property {number[] | null} probed  A pixel's column and row.
 */

export class Painter {
  #worker = new Worker(new URL("worker.js", import.meta.url), { type: "module" });

  /** @returns {Promise<import("./engine.js").Catalogue>} */
  catalogue() {
    return this.#ask("catalogue");
  }

  /**
   * @param {Request} request
   * @returns {Promise<{pixels: ImageDataArray, terms: import("./engine.js").Term[]}>}
   */
  draw(request) {
    return this.#ask(request);
  }

  /** @param {Request | "catalogue"} request @returns {Promise<any>} */
  #ask(request) {
    return new Promise((resolve, reject) => {
      this.#worker.onmessage = ({ data }) => (data instanceof Error ? reject(data) : resolve(data));
      this.#worker.onerror = reject;
      this.#worker.postMessage(request);
    });
  }
}
