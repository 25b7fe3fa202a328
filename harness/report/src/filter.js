// Hides the rules that lack a typed word, or the chosen status.
const words = /** @type {HTMLInputElement} */ (document.getElementById("words"));
const wanted = /** @type {HTMLSelectElement} */ (document.getElementById("status"));
const shown = /** @type {HTMLOutputElement} */ (document.getElementById("shown"));
const rows = [.../** @type {HTMLTableElement} */ (document.getElementById("matrix")).tBodies[0].rows];

function filter() {
  const typed = words.value.toLowerCase().split(" ");
  for (const row of rows) {
    const text = (row.textContent ?? "").toLowerCase();
    const hasStatus = !wanted.value || [...row.cells].some((cell) => cell.dataset.status === wanted.value);
    row.hidden = !hasStatus || !typed.every((word) => text.includes(word));
  }
  shown.value = `${rows.filter((row) => !row.hidden).length} of ${rows.length}`;
}

words.oninput = wanted.oninput = filter;
filter();
