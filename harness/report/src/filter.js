// Hides the rules that lack a typed word, or the chosen status.
const words = /** @type {HTMLInputElement} */ (document.getElementById("words"));
const wanted = /** @type {HTMLSelectElement} */ (document.getElementById("status"));
const shown = /** @type {HTMLOutputElement} */ (document.getElementById("shown"));
const folded = /** @type {HTMLDetailsElement | null} */ (document.getElementById("folded"));
const rows = [.../** @type {NodeListOf<HTMLTableRowElement>} */ (document.querySelectorAll(".rules tbody tr"))];

function filter() {
  const typed = words.value.toLowerCase().split(" ");
  for (const row of rows) {
    const text = (row.textContent ?? "").toLowerCase();
    const hasStatus = !wanted.value || [...row.cells].some((cell) => cell.dataset.status === wanted.value);
    row.hidden = !hasStatus || !typed.every((word) => text.includes(word));
  }
  if (folded) {
    folded.open = Boolean(words.value || wanted.value) && rows.some((row) => !row.hidden && folded.contains(row));
  }
  shown.value = `${rows.filter((row) => !row.hidden).length} of ${rows.length}`;
}

words.oninput = wanted.oninput = filter;
filter();
