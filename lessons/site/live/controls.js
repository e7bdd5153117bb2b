// Labelled form controls. Each takes and reports its value as the command line would write it.

import { numbers, written } from "./scene.js";

/** @typedef {(value: string) => void} Listener */

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Record<string, unknown>} properties
 * @param {(Node | string)[]} children
 */
export function element(tag, properties = {}, ...children) {
  const made = document.createElement(tag);
  Object.assign(made, properties).append(...children);
  return made;
}

/** @param {string} name @param {HTMLElement[]} inputs */
function row(name, ...inputs) {
  for (const input of inputs) input.setAttribute("name", name);
  return element("label", { className: "control" }, element("span", {}, name), ...inputs);
}

/** @param {string} name @param {string} value @param {number[]} range @param {Listener} changed */
export function slider(name, value, [min, max], changed) {
  const step = 10 ** (Math.round(Math.log10(max - min)) - 2);
  const input = element("input", { type: "range", min, max, step, value });
  const output = element("output", {}, value);
  input.oninput = () => changed((output.value = input.value));
  return row(name, input, output);
}

/** Alpha is left as it was. @param {string} name @param {string} value @param {Listener} changed */
export function picker(name, value, changed) {
  const [red, green, blue, ...alpha] = numbers(value);
  const bytes = [red, green, blue].map((channel) => Math.round(Math.min(channel, 1) * 255));
  const hex = bytes.map((byte) => byte.toString(16).padStart(2, "0")).join("");
  const input = element("input", { type: "color", value: `#${hex}` });
  input.oninput = () => {
    const rgb = [1, 3, 5].map((at) => parseInt(input.value.slice(at, at + 2), 16) / 255);
    changed(written([...rgb, ...alpha]));
  };
  return row(name, input);
}

/** @param {string} name @param {string} value @param {Listener} changed */
export function vector(name, value, changed) {
  const inputs = numbers(value).map((each, index) => {
    const ariaLabel = `${name} ${"xyzw"[index]}`;
    return element("input", { type: "number", step: 0.25, value: each, ariaLabel });
  });
  for (const input of inputs)
    input.oninput = () => changed(written(inputs.map((each) => each.valueAsNumber || 0)));
  return row(name, ...inputs);
}

/**
 * @param {string} name
 * @param {string} value
 * @param {string[] | Record<string, string>} choices  Values, or values by their labels.
 * @param {Listener} changed
 */
export function menu(name, value, choices, changed) {
  const pairs = Array.isArray(choices) ? choices.map((x) => [x, x]) : Object.entries(choices);
  const options = pairs.map(([label, each]) => new Option(label, each, false, each === value));
  const select = element("select", {}, ...options);
  select.onchange = () => changed(select.value);
  return row(name, select);
}

/**
 * The control that suits an entry of a shader's property table.
 * @param {import("./engine.js").Property} property
 * @param {string} value
 * @param {string[]} patterns
 * @param {Listener} changed
 */
export function forProperty({ name, help, type, range }, value, patterns, changed) {
  let control;
  if (type === "texture") control = menu(name, value, patterns, changed);
  else if (type === "color") control = picker(name, value, changed);
  else if (type === "vector") control = vector(name, value, changed);
  else control = slider(name, value, range, changed);
  return Object.assign(control, { title: help });
}
