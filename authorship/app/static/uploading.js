// Adding texts: files that are dropped, picked or pasted all go to the server the same way.

import { ask } from "./requests.js";

const MEGABYTE = 1e6;
const dialog = document.getElementById("upload-dialog");
const limits = JSON.parse(dialog.dataset.limits);
const pasting = document.getElementById("paste-dialog");
let target; // the shelf and author that the picked or pasted text is for

function targetOf(element) {
  const { shelf, author } = element.closest("[data-shelf]").dataset;
  const typed = shelf === "known" ? document.getElementById("new-author").value : "";
  return { shelf, author: author ?? typed };
}

// Of a file that cannot be read only the name is sent, for the server to say why it was left out.
function contentOf(path, file) {
  const suffix = path.slice(path.lastIndexOf(".")).toLowerCase();
  return dialog.dataset.suffixes.split(" ").includes(suffix) ? file : new Blob();
}

function checkLimits(files) {
  const sizes = files.map(([, content]) => content.size / MEGABYTE);
  const total = sizes.reduce((sum, size) => sum + size, 0);
  if (!files.length) throw new Error(dialog.dataset.noFiles);
  if (files.length > limits.texts || total > limits.batch || sizes.some((size) => size > limits.file)) {
    throw new Error(dialog.dataset.tooMuch);
  }
}

async function send(files, { shelf, author }) {
  const { address } = await ask(dialog.dataset.address);
  try {
    for (const [done, [path, body]] of files.entries()) {
      await ask(`${address}?${new URLSearchParams({ path })}`, { method: "PUT", body });
      if (!dialog.open) return await ask(address, { method: "DELETE" });
      dialog.querySelector("progress").value = (done + 1) / files.length;
    }
    const job = await ask(`${address}/${shelf}`, { body: new URLSearchParams({ author }) });
    location.assign(job.address);
  } catch (error) {
    await ask(address, { method: "DELETE" });
    throw error;
  }
}

function showFailure(message) {
  dialog.close();
  document.getElementById("failure").textContent = message;
  document.getElementById("failure-dialog").showModal();
}

// `found` is, or promises, a list of [path, file].
async function upload(found, destination) {
  dialog.querySelector("progress").removeAttribute("value");
  dialog.showModal();
  try {
    const files = (await found).map(([path, file]) => [path, contentOf(path, file)]);
    checkLimits(files);
    await send(files, destination);
  } catch (error) {
    showFailure(error.message);
  }
}

async function* filesUnder(entry) {
  if (entry.isFile) {
    yield [entry.fullPath.slice(1), await new Promise((...settle) => entry.file(...settle))];
    return;
  }
  const reader = entry.createReader();
  let children;
  while ((children = await new Promise((...settle) => reader.readEntries(...settle))).length) {
    for (const child of children) yield* filesUnder(child);
  }
}

async function dropped(transfer) {
  const entries = [...transfer.items].map((item) => item.webkitGetAsEntry()).filter(Boolean);
  const files = [];
  for (const entry of entries) {
    for await (const file of filesUnder(entry)) {
      if (files.push(file) > limits.texts) return files;
    }
  }
  return files;
}

function highlight(zone) {
  document.querySelector(".receiving")?.classList.remove("receiving");
  zone?.classList.add("receiving");
}

// A file dropped beside the zones must not make the browser leave the app to show it.
document.addEventListener("dragover", (event) => {
  if (!event.dataTransfer.types.includes("Files")) return;
  const zone = event.target.closest("[data-shelf]");
  event.preventDefault();
  event.dataTransfer.dropEffect = zone ? "copy" : "none";
  highlight(zone);
});
document.addEventListener("dragleave", () => highlight(null));
document.addEventListener("drop", (event) => {
  if (!event.dataTransfer.types.includes("Files")) return;
  event.preventDefault();
  highlight(null);
  if (event.target.closest("[data-shelf]")) upload(dropped(event.dataTransfer), targetOf(event.target));
});

for (const button of document.querySelectorAll("[data-picks]")) {
  button.addEventListener("click", () => {
    target = targetOf(button);
    document.getElementById(button.dataset.picks).click();
  });
}
for (const picker of document.querySelectorAll("input[type=file]")) {
  picker.addEventListener("change", () => {
    upload([...picker.files].map((file) => [file.webkitRelativePath || file.name, file]), target);
    picker.value = "";
  });
}

for (const button of document.querySelectorAll("[data-pastes]")) {
  button.addEventListener("click", () => {
    target = targetOf(button);
    const { author } = pasting.querySelector("form").elements;
    author.value = target.author;
    author.disabled = author.parentElement.hidden = target.shelf !== "known";
    pasting.showModal();
  });
}
pasting.addEventListener("submit", (event) => {
  if (event.submitter.value !== "add") return;
  const { text, heading, author } = event.target.elements;
  const name = (heading.value.trim() || heading.placeholder).replaceAll("/", "／");
  pasting.close();
  upload([[`${name}.txt`, new Blob([text.value])]], { ...target, author: author.value });
});
addEventListener("pageshow", () => dialog.close());
