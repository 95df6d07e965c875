// Choosing texts, and the corrections that apply to those chosen.

const boxesIn = (part) => [...part.querySelectorAll(".rows input")];
const chosen = () => boxesIn(document).filter((box) => box.checked);

function refresh() {
  const count = chosen().length;
  document.getElementById("selected").textContent = count;
  document.getElementById("selection").hidden = !count;
  document.getElementById("unselected").hidden = count > 0;
  for (const group of document.querySelectorAll(".group")) {
    const all = group.querySelector("[data-all]");
    all.checked = boxesIn(group).every((box) => box.checked);
    all.indeterminate = !all.checked && boxesIn(group).some((box) => box.checked);
  }
}

function select(part, isChosen) {
  for (const box of boxesIn(part)) box.checked = isChosen;
  refresh();
}

// A button in a group's heading is for the group's chosen texts, or all of them if none is chosen.
function openDialog(button) {
  const dialog = document.getElementById(button.dataset.opens);
  const group = button.closest(".group");
  if (group) {
    const own = boxesIn(group).filter((box) => box.checked && !group.dataset.author);
    select(document, false);
    for (const box of own.length ? own : boxesIn(group)) box.checked = true;
    refresh();
  }
  dialog.querySelector("input").value = group?.dataset.author ?? "";
  dialog.showModal();
  dialog.querySelector("input").select();
}

document.addEventListener("change", ({ target }) => {
  if (target.matches("[data-all]")) select(target.closest(".group"), target.checked);
  else refresh();
});
document.getElementById("clear").addEventListener("click", () => select(document, false));
for (const button of document.querySelectorAll("[data-opens]")) {
  button.addEventListener("click", () => openDialog(button));
}
for (const form of document.querySelectorAll("[data-selection]")) {
  form.addEventListener("formdata", ({ formData }) => {
    for (const box of chosen()) formData.append("text", box.value);
  });
}
addEventListener("pageshow", refresh); // the browser restores ticks when the user comes back
