// Typesets the formulas that MkDocs has marked, as \( inline \) or \[ displayed \].
/* global katex */

for (const formula of document.querySelectorAll(".arithmatex")) {
  const marked = (formula.textContent ?? "").trim();
  // @ts-expect-error: KaTeX is a plain script, loaded before this one.
  katex.render(marked.slice(2, -2), formula, {
    displayMode: marked.startsWith("\\["),
    throwOnError: false,
  });
}
