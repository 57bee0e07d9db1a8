"use strict";
const byId = (id) => document.getElementById(id);
const nodes = JSON.parse(byId("nodes").textContent);
const map = byId("map");
const sheet = byId("sheet");
const boxes = [...sheet.querySelectorAll(".box")];
const edges = [...sheet.querySelectorAll(".edge")];
const homes = new Map(boxes.filter((box) => !box.matches(".signpost")).map((box) => [box.dataset.key, box]));
const view = { x: 0, y: 0, scale: 1 };
const READABLE = 0.75;
const MOST_RESULTS = 50;

function draw() {
  sheet.setAttribute("transform", `translate(${view.x} ${view.y}) scale(${view.scale})`);
  sheet.classList.toggle("far", view.scale < 0.4);
}

function pan(x, y) {
  view.x += x;
  view.y += y;
  draw();
}

function zoom(factor, x = map.clientWidth / 2, y = map.clientHeight / 2) {
  const scale = Math.min(3, Math.max(0.01, view.scale * factor));
  view.x = x - ((x - view.x) * scale) / view.scale;
  view.y = y - ((y - view.y) * scale) / view.scale;
  view.scale = scale;
  draw();
}

// Bring these boxes into view, as large as they fit.
function frame(shown) {
  const [left, top, right, bottom] = shown.reduce((around, box) => {
    const { e, f } = box.transform.baseVal[0].matrix;
    const { width, height } = box.querySelector("rect").getBBox();
    return [Math.min(around[0], e), Math.min(around[1], f), Math.max(around[2], e + width), Math.max(around[3], f + height)];
  }, [Infinity, Infinity, -Infinity, -Infinity]);
  if (!shown.length) return;
  view.scale = Math.min(1.1, (map.clientWidth - 60) / (right - left), (map.clientHeight - 100) / (bottom - top));
  view.x = (map.clientWidth - (left + right) * view.scale) / 2;
  view.y = (map.clientHeight - (top + bottom) * view.scale) / 2;
  draw();
}

function element(tag, text, className = "") {
  return Object.assign(document.createElement(tag), { textContent: text, className });
}

function button(text, action, className = "") {
  return Object.assign(element("button", text, className), { onclick: action });
}

function link(key) {
  return button(nodes[key].label, () => visit(key));
}

function mark(className, elements, test) {
  for (const each of elements) each.classList.toggle(className, test(each.dataset));
}

function light(trace) {
  const steps = new Map();
  trace.forEach((key, index) => steps.set(key, [...(steps.get(key) ?? []).slice(0, 8), index + 1]));
  const taken = new Set(trace.slice(1).map((key, index) => `${trace[index]} ${key}`));
  sheet.classList.toggle("tracing", trace.length > 0);
  mark("lit", boxes, ({ key }) => steps.has(key));
  mark("lit", edges, ({ from, to }) => taken.has(`${from} ${to}`));
  for (const old of sheet.querySelectorAll(".steps")) old.remove();
  for (const [key, numbers] of steps) {
    const label = document.createElementNS(map.namespaceURI, "text");
    label.setAttribute("class", "steps");
    label.setAttribute("y", -3);
    label.textContent = `step ${numbers.join(", ")}`;
    homes.get(key)?.append(label);
  }
}

function choose(key) {
  const node = nodes[key];
  const parts = [element("h2", node.label), element("p", [node.kind, node.where].filter(Boolean).join(" in "), "where")];
  for (const fault of node.faults) {
    parts.push(element("p", `${fault.rule}: ${fault.message}`, fault.severity));
    parts.push(...fault.details.map(([label, text]) => element("p", `${label}: ${text}`, "outcome")));
  }
  parts.push(...node.lines.map(([style, text]) => element("p", text, style)));
  for (const [heading, here, there] of [["Comes from", "to", "from"], ["Leads to", "from", "to"]]) {
    const keys = new Set(edges.filter((edge) => edge.dataset[here] === key).map((edge) => edge.dataset[there]));
    if (keys.size) parts.push(element("p", heading, "where"), ...[...keys].map(link));
  }
  byId("details").replaceChildren(...parts);
  byId("details").scrollIntoView({ block: "nearest" });
  mark("chosen", boxes, (box) => box.key === key);
  light(node.faults.find((fault) => fault.trace.length)?.trace ?? []);
}

function visit(key, trace) {
  choose(key);
  if (trace) light(trace);
  frame([key, ...(trace ?? [])].filter(Boolean).map((step) => homes.get(step)));
}

function search() {
  const query = byId("search").value.trim().toLowerCase();
  const has = (text) => query !== "" && text.toLowerCase().includes(query);
  const keys = [...homes.keys()];
  const exact = keys.filter((key) => nodes[key].label.toLowerCase() === query);
  const named = keys.filter((key) => has(nodes[key].label));
  const found = new Set([...exact, ...named, ...keys.filter((key) => nodes[key].lines.some((line) => has(line[1])))]);
  light([]);
  mark("found", homes.values(), ({ key }) => found.has(key));
  const count = query ? [element("p", `${found.size} found`, "where")] : [];
  byId("results").replaceChildren(...count, ...[...found].slice(0, MOST_RESULTS).map(link));
}

const fingers = new Map();
let dragged = 0;
map.onpointerdown = (event) => {
  fingers.set(event.pointerId, event);
  dragged = 0;
};
window.onpointermove = (event) => {
  const last = fingers.get(event.pointerId);
  if (!last) return;
  fingers.set(event.pointerId, event);
  const apart = (a, b) => Math.hypot(a.clientX - b.clientX, a.clientY - b.clientY);
  const other = [...fingers.values()].find((finger) => finger !== event);
  dragged += apart(event, last);
  if (other) zoom(apart(event, other) / (apart(last, other) || 1), other.clientX, other.clientY);
  else pan(event.clientX - last.clientX, event.clientY - last.clientY);
};
window.onpointerup = window.onpointercancel = (event) => fingers.delete(event.pointerId);
map.onclick = (event) => {
  const box = event.target.closest(".box");
  if (dragged > 5) return;
  if (!box) light([]);
  else if (box.matches(".signpost") || view.scale < READABLE / 2) visit(box.dataset.key);
  else choose(box.dataset.key);
};
map.addEventListener("wheel", (event) => {
  event.preventDefault();
  zoom(Math.exp(-event.deltaY * (event.deltaMode ? 0.05 : 0.002)), event.clientX, event.clientY);
}, { passive: false });
map.onkeydown = ({ key }) => {
  const step = { ArrowLeft: [80, 0], ArrowRight: [-80, 0], ArrowUp: [0, 80], ArrowDown: [0, -80] }[key];
  if (step) pan(...step);
  zoom({ "+": 1.3, "=": 1.3, "-": 1 / 1.3 }[key] ?? 1);
};
byId("in").onclick = () => zoom(1.3);
byId("out").onclick = () => zoom(1 / 1.3);
byId("fit").onclick = () => frame(boxes);
byId("search").oninput = search;
byId("search").onkeydown = ({ key }) => {
  if (key === "Enter") byId("results").querySelector("button")?.click();
};

const findings = [...homes.keys()].flatMap((key) =>
  nodes[key].faults.map((fault) => button(fault.message, () => visit(key, fault.trace), fault.severity)));
byId("faults").append(element("h2", findings.length ? `Findings (${findings.length})` : "No findings here"), ...findings);

// A large book opens at its first cave, at a size that can be read.
frame(boxes);
if (view.scale < READABLE * 0.8) Object.assign(view, { x: 30, y: 30, scale: READABLE });
draw();
