// A live view's state, which is nothing but the options of `ndotl render`: read, and written back.

/**
 * @typedef {number[]} Numbers
 * @typedef {{type: string, fields: Record<string, Numbers>}} Light
 * @typedef {{lights: Light[], options: Record<string, string>}} Scene  What both sides share.
 * @typedef {{shader: string, values: Record<string, string>}} Material  Only what has been set.
 */

export const SIDE = 512;

/** The options that a live view understands, at the command line's defaults. A flag is "" or "on". */
const DEFAULTS = {
  mesh: "sphere",
  scale: "1,1,1",
  rotate: "0,0,0",
  camera: "",
  "look-at": "0,0,0",
  fov: "60",
  ambient: "0.212,0.227,0.259",
  "color-space": "gamma",
  filter: "bilinear",
  wrap: "repeat",
  "no-mipmaps": "",
  shadows: "off",
  "shadow-size": "2048",
  ground: "",
  background: "0.1922,0.302,0.4745",
};
const FLAGS = ["no-mipmaps", "ground"];

/** @param {string} text */
export const numbers = (text) => text.split(",").map(Number);

/** Four decimals are finer than a screen shows. @param {Numbers} values */
export const written = (values) => values.map((value) => Number(value.toFixed(4))).join(",");

/** @param {string} spec @returns {Light} */
export function readLight(spec) {
  const [type, ...fields] = spec.split(":");
  const pairs = fields.map((field) => field.split("=")).map(([k, v]) => [k, numbers(v)]);
  return { type, fields: { color: [1, 1, 1], intensity: [1], ...Object.fromEntries(pairs) } };
}

/** @param {Light} light */
function writeLight({ type, fields }) {
  const { color, intensity, ...place } = fields;
  const pairs = Object.entries({ ...place, color, intensity }).map(
    ([k, v]) => `${k}=${written(v)}`,
  );
  return [type, ...pairs]
    .filter((each) => !["color=1,1,1", "intensity=1"].includes(each))
    .join(":");
}

/**
 * @param {string[]} words  What follows `ndotl render`.
 * @param {Light} defaultLight
 * @returns {{scene: Scene, material: Material}}
 */
export function read(words, defaultLight) {
  /** @type {Scene} */
  const scene = { lights: [], options: { ...DEFAULTS } };
  /** @type {Material} */
  const material = { shader: "", values: {} };
  for (let i = 0; i < words.length; i++) {
    const option = words[i].slice(2);
    if (!words[i].startsWith("--")) material.shader = words[i];
    else if (FLAGS.includes(option)) scene.options[option] = "on";
    else if (option in DEFAULTS) scene.options[option] = words[++i];
    else if (option === "light") scene.lights.push(readLight(words[++i]));
    else if (option === "set") {
      const [name, value] = words[++i].split("=");
      material.values[name] = value;
    } else throw new Error(`a live view does not understand ${words[i]}`);
  }
  if (scene.lights.length === 0) scene.lights.push(readLight(writeLight(defaultLight)));
  return { scene, material };
}

/**
 * The command that draws the same picture, an option at a time.
 * @param {Scene} scene
 * @param {Material} material
 */
export function command(scene, material) {
  /** @type {Record<string, string>} */
  const defaults = DEFAULTS;
  const changed = Object.entries(scene.options).filter(([name, value]) => value !== defaults[name]);
  return [
    `ndotl render ${material.shader}`,
    ...Object.entries(material.values).map(([name, value]) => `--set ${name}=${value}`),
    ...scene.lights.map((light) => `--light ${writeLight(light)}`),
    ...changed.map(([name, value]) => (FLAGS.includes(name) ? `--${name}` : `--${name} ${value}`)),
    "-o view.png",
  ];
}
