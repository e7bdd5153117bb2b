// Runs one Engine off the page's thread, and answers painter.js one request at a time.

import { Engine } from "./engine.js";

const loading = Engine.load();

/** @param {import("./painter.js").Request | "catalogue"} request */
async function answer(request) {
  const engine = await loading;
  if (request === "catalogue") return engine.catalogue;
  const pixels = engine.draw(request.scene, request.material);
  const terms = request.probed ? engine.probe(request.probed[0], request.probed[1]) : [];
  return { pixels, terms };
}

onmessage = async ({ data }) => {
  const reply = await answer(data).catch((error) => new Error(error.message));
  postMessage(reply, { transfer: "pixels" in reply ? [reply.pixels.buffer] : [] });
};
