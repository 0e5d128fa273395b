// Steps through the scenes that render/scenes.py cut. Users' text goes in as text, never as HTML.
const $ = (id) => document.getElementById(id);
const { scenes, hexes, far, slots, outline, ground, sheets, bases } = JSON.parse($("replay").textContent);
const counters = new Map([...$("counters").children].map((g) => [g.dataset.id, g]));
const camera = makeCamera($("map"), ground, tap);
let now = 0, position, chosen = null, timer = null;

function element(tag, text, className = "") {
  return Object.assign(document.createElement(tag), { textContent: text, className });
}

function positionAt(number) {
  const at = { units: {}, control: {}, supply: {}, sites: {}, markers: {}, afloat: {}, blight: {}, sectors: {}, air: {} };
  for (const scene of scenes.slice(0, number + 1))
    for (const part in at) Object.assign(at[part], scene[part]);
  return at;
}

const places = { ...hexes, ...far }; // the strategic map's hexes and boxes have a `size`
const around = (hex) => (hex ? `M${places[hex].at.join(" ")}${outline.replace(/[\d.]+/g, (n) => n * (places[hex].size ?? 1))}` : "");
const holder = (hex) => position.control[hex] ?? hexes[hex].first;

function drawCounters() {
  const stacks = new Map();
  for (const [id, counter] of counters) {
    const face = position.units[id];
    counter.style.display = face ? "" : "none";
    if (!face) continue;
    const [hex, strength, markers] = face;
    if (counter.face !== face) {
      counter.setAttribute("class", `${counter.dataset.kind} ${markers}`);
      counter.querySelector(".strength").textContent = strength;
      Object.assign(counter, { face }).dataset.hex = hex;
    }
    stacks.set(hex, [...(stacks.get(hex) ?? []), counter]);
  }
  for (const [hex, stack] of stacks) {
    const [x, y] = hexes[hex].at;
    slots[stack.length - 1].forEach(([dx, dy, scale], i) => {
      stack[i].style.transform = `translate(${x + dx}px, ${y + dy}px) scale(${scale})`;
    });
  }
}

function drawFront() {
  const occupied = { nato: "", wp: "" };
  let front = "";
  for (const [hex, { at: [x, y], home, later }] of Object.entries(hexes)) {
    const side = holder(hex);
    if (!side) continue;
    if (side !== home) occupied[side] += around(hex);
    for (const other of later.filter((other) => (holder(other) ?? side) !== side)) {
      const [dx, dy] = [hexes[other].at[0] - x, hexes[other].at[1] - y];
      const half = 0.5 / Math.sqrt(3);
      front += `M${x + dx / 2 + dy * half} ${y + dy / 2 - dx * half}l${-2 * dy * half} ${2 * dx * half}`;
    }
  }
  $("front").setAttribute("d", front);
  for (const side in occupied) $(`occupied-${side}`).setAttribute("d", occupied[side]);
}

function arrow([style, route]) {
  const points = route.map((hex) => hexes[hex].at);
  // Stop short of each end, so that the counters there stay readable.
  const towards = ([x, y], [u, v]) => {
    const share = 28 / (Math.hypot(u - x, v - y) || 1);
    return [x + (u - x) * share, y + (v - y) * share];
  };
  const ends = [towards(points[0], points[1]), towards(points.at(-1), points.at(-2))];
  const [[x, y], [u, v]] = ends;
  const d = style.endsWith("drop") // an arc, since the troops pass over what lies between
    ? `M${x} ${y}Q${(x + u) / 2 + (v - y) / 4} ${(y + v) / 2 - (u - x) / 4} ${u} ${v}`
    : `M${[ends[0], ...points.slice(1, -1), ends[1]].join("L")}`;
  return shape("path", { d, class: `arrow ${style}` });
}

function tell(scene) {
  $("phase").textContent = scene.phase ?? "";
  $("title").textContent = scene.title;
  $("briefing").hidden = now > 0;
  $("card").replaceChildren(...(scene.card ?? []).map(([label, value, rule]) => {
    const row = element("tr", "");
    row.append(element("th", label), element("td", value), element("td", rule, "rule"));
    return row;
  }));
  $("lines").replaceChildren(...(scene.lines ?? []).map(([text, rule, kind, style]) => {
    const line = element("li", `${text} `, kind ? "marked" : style);
    if (kind) line.prepend(shape("svg", { viewBox: "-22 -22 44 44" }, token([kind, style])));
    line.append(element("span", `[${rule}]`, "rule"));
    return line;
  }));
  const { nato, wp } = position.supply;
  const defcon = scenes.slice(0, now + 1).findLast((each) => each.defcon)?.defcon;
  $("status").textContent = `Step ${now} of ${scenes.length - 1} · Supply: NATO ${nato}, Pact ${wp}`
    + (defcon ? ` · DEFCON ${defcon}` : "");
}

function listStack() {
  $("chosen").setAttribute("d", around(chosen));
  $("stack").hidden = !chosen;
  if (!chosen) return;
  const here = [...counters].filter(([id]) => position.units[id]?.[0] === chosen);
  $("stack").replaceChildren(element("b", places[chosen].about), ...here.map(([id, counter]) => {
    const [, strength, markers] = position.units[id];
    const name = counter.querySelector("title").textContent;
    return element("p", `${id}: ${name}; strength ${[strength, ...markers.split(" ").filter(Boolean)].join(", ")}`);
  }), ...aboutTheAirIn(chosen).map((text) => element("p", text)));
}

function tap({ x, y }) {
  const hit = Object.entries(places).find(([, { at, size = 1 }]) => Math.hypot(at[0] - x, at[1] - y) < 52 * size)?.[0];
  chosen = hit === chosen ? null : hit;
  listStack();
}

function show(number) {
  now = Math.min(Math.max(number, 0), scenes.length - 1);
  const scene = scenes[now];
  position = positionAt(now);
  drawCounters();
  drawFront();
  $("arrows").replaceChildren(...(scene.arrows ?? []).filter(([, route]) => route.length > 1).map(arrow));
  $("focus").setAttribute("d", scene.card ? around(scene.focus) : "");
  drawAir(scene);
  listAirForces();
  camera.reveal(scene.focus && places[scene.focus].at, scene.frame);
  tell(scene);
  listStack();
  $("slider").value = now;
}

function go(number) {
  pause();
  show(number);
}

function toNext(having, direction) {
  for (let number = now + direction; scenes[number]; number += direction)
    if (scenes[number][having]) return go(number);
}

function pause() {
  clearTimeout(timer);
  timer = null;
  $("play").textContent = "Play";
}

function play() {
  show(now === scenes.length - 1 ? 0 : now + 1);
  if (now === scenes.length - 1) return pause();
  $("play").textContent = "Pause";
  timer = setTimeout(play, scenes[now].card || scenes[now].flown ? 1600 : 350);
}

function openTab(id) {
  for (const button of document.querySelectorAll("nav button")) {
    button.setAttribute("aria-pressed", button.dataset.tab === id);
    $(button.dataset.tab).hidden = button.dataset.tab !== id;
  }
}

const actions = {
  first: () => go(0),
  last: () => go(scenes.length),
  back: () => go(now - 1),
  forward: () => go(now + 1),
  "last-fight": () => toNext("card", -1),
  "next-fight": () => toNext("card", 1),
  "last-mission": () => toNext("flown", -1),
  "next-mission": () => toNext("flown", 1),
  play: () => (timer ? pause() : play()),
  "zoom-in": () => camera.zoom(1.4),
  "zoom-out": () => camera.zoom(1 / 1.4),
  "zoom-fit": camera.fit,
  "zoom-all": () => camera.frame(sheets[0]),
  "zoom-ocean": () => camera.frame(sheets[1]),
};
for (const id in actions) $(id).onclick = actions[id];
for (const button of document.querySelectorAll("nav button")) button.onclick = () => openTab(button.dataset.tab);
$("slider").oninput = (event) => go(Number(event.target.value));
$("tab-battles").onclick = $("tab-missions").onclick = (event) => {
  const link = event.target.closest("a");
  if (!link) return;
  go(Number(link.hash.slice(1)));
  openTab("tab-step");
};
addEventListener("keydown", (event) => {
  const keys = event.shiftKey
    ? { ArrowLeft: "last-fight", ArrowRight: "next-fight", M: "last-mission" }
    : { ArrowLeft: "back", ArrowRight: "forward", Home: "first", End: "last", " ": "play", m: "next-mission" };
  const pressesButton = event.key === " " && event.target.matches("button");
  if (!keys[event.key] || pressesButton || event.altKey || event.ctrlKey || event.metaKey) return;
  event.preventDefault();
  actions[keys[event.key]]();
});
const followAddress = () => go(Math.trunc(Number(location.hash.slice(1))) || 0);
addEventListener("hashchange", followAddress);
followAddress();
