// Fills in each text's length and first words once its row is in view, a few rows at a time.

import { ask } from "./requests.js";

const AT_ONCE = 10;
const address = document.querySelector("[data-openings]").dataset.openings;
const pathOf = (row) => row.querySelector("input").value;
let queue = Promise.resolve();

async function fill(rows) {
  const body = new URLSearchParams(rows.map((row) => ["text", pathOf(row)]));
  const openings = await ask(address, { body });
  for (const row of rows) {
    row.querySelector(".first-words").textContent = openings[pathOf(row)].opening;
    row.querySelector(".length").textContent = openings[pathOf(row)].length;
  }
}

function showFailure(rows, error) {
  for (const row of rows) row.querySelector(".first-words").textContent = error.message;
}

const watcher = new IntersectionObserver(
  (entries) => {
    const inView = entries.filter((entry) => entry.isIntersecting).map((entry) => entry.target);
    while (inView.length) {
      const rows = inView.splice(0, AT_ONCE);
      rows.forEach((row) => watcher.unobserve(row));
      queue = queue.then(() => fill(rows)).catch((error) => showFailure(rows, error));
    }
  },
  { rootMargin: "100% 0px" },
);
document.querySelectorAll(".rows li").forEach((row) => watcher.observe(row));
