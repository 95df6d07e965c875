// Follows a job. The server holds each request for a moment, and answers at once when the job ends.

import { ask } from "./requests.js";

const bar = document.querySelector("progress");
const stage = document.getElementById("stage");

function show({ description, done, total }) {
  if (stage.textContent !== description) stage.textContent = description;
  document.getElementById("count").textContent = total > 1 ? `${done} / ${total}` : "";
  if (total > 1) bar.value = done / total;
  else bar.removeAttribute("value");
}

try {
  let job;
  do show((job = await ask(bar.dataset.address, { method: "GET" })));
  while (!job.destination);
  location.replace(job.destination);
} catch (error) {
  stage.textContent = error.message;
  bar.hidden = true;
}
