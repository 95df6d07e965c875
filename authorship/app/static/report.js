// Makes a report's frame as tall as the report, so that the page has one scroll bar.

const frame = document.querySelector("iframe.report");

function fit() {
  const root = frame.contentDocument.documentElement;
  const resize = () => (frame.style.height = `${Math.ceil(root.offsetHeight) + 2}px`);
  new ResizeObserver(resize).observe(root);
  resize();
}

frame.addEventListener("load", fit);
if (frame.contentDocument.readyState === "complete") fit();

document.getElementById("print")?.addEventListener("click", () => frame.contentWindow.print());

document.getElementById("copy")?.addEventListener("click", async ({ target }) => {
  await navigator.clipboard.writeText(document.getElementById("command").textContent);
  target.textContent = target.dataset.done;
});
