// The tabs that list the whole game. A campaign's are long, so a turn's links are made as it opens.
function link(number, title, remark) {
  const a = Object.assign(element("a", title), { href: `#${number}` });
  if (remark) a.append(element("small", remark));
  return a;
}

function listScenes(tab, having, remark) {
  const turns = new Map();
  scenes.forEach(({ turn = 0, [having]: has }, number) => {
    if (has) (turns.get(turn) ?? turns.set(turn, []).get(turn)).push(number);
  });
  const few = [...turns.values()].flat().length <= 300;
  for (const [turn, numbers] of turns) {
    const details = element("details", "");
    details.append(element("summary", `${turn ? `Turn ${turn}` : "Before the war"} (${numbers.length})`));
    details.addEventListener("toggle", () =>
      details.append(...numbers.map((n) => link(n, scenes[n].title, remark(scenes[n])))), { once: true });
    details.open = few;
    tab.append(details);
  }
  tab.querySelector("p").hidden = turns.size > 0;
}

function notice([style, title, text]) {
  const p = element("p", "", `notice ${style}`);
  p.append(element("b", title));
  if (text) p.append(element("span", ` ${text}`));
  return p;
}

const milestones = []; // the set-up, and each turn's sum: the points of the charts

function listTurns() {
  scenes.forEach((scene, number) => {
    if (number && scene.kind !== "turn") return;
    milestones.push(number);
    if (number) $("turns").append(link(number, scene.title), ...scene.notices.map(notice));
  });
  for (const plot of document.querySelectorAll(".plot"))
    plot.onclick = (event) => {
      const { left, width } = plot.getBoundingClientRect();
      go(milestones[Math.round(((event.clientX - left) / width) * (milestones.length - 1))]);
    };
}

// Each chart marks the last turn that has ended, and gives its figures.
function markCharts() {
  const turn = milestones.findLastIndex((number) => number <= now);
  for (const chart of document.querySelectorAll(".chart")) {
    const x = (chart.querySelector(".plot").width.baseVal.value * turn) / (milestones.length - 1);
    chart.querySelector(".cursor").setAttribute("transform", `translate(${x})`);
    for (const value of chart.querySelectorAll("[data-values]")) value.textContent = value.dataset.values.split(" ")[turn];
  }
  $("charted").textContent = turn ? `after turn ${scenes[milestones[turn]].turn}` : "at the set-up";
}
