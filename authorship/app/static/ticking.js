// The box that ticks or clears all the texts of a question.

const all = document.getElementById("all-texts");
const boxes = [...document.querySelectorAll("[name=text]")];

function refresh() {
  all.checked = boxes.every((box) => box.checked);
  all.indeterminate = !all.checked && boxes.some((box) => box.checked);
}

all.addEventListener("change", () => boxes.forEach((box) => (box.checked = all.checked)));
boxes.forEach((box) => box.addEventListener("change", refresh));
addEventListener("pageshow", refresh);
