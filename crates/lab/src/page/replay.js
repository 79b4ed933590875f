"use strict";

const { rows, columns, tiles, searches } = JSON.parse(document.getElementById("data").textContent);
const [play, back, forward, speed, slider, position] =
  ["play", "back", "forward", "speed", "slider", "position"].map((id) => document.getElementById(id));
const number = (value) => value.toLocaleString("en");
const steps = (count) => `${number(count)} step${count === 1 ? "" : "s"}`;
const colour = (name) => getComputedStyle(document.documentElement).getPropertyValue(`--${name}`);

// Visits are triples: the choices that still stand, the place in the word, and the cell.
const kept = (search) => search.visits.length / 3;
const lastStep = Math.max(0, ...searches.map(kept));
let step = 0;
let animation = null;

// The choices that stand after `count` visits, in their order along the word.
function choicesAfter({ visits }, count) {
  const choices = [];
  for (let index = count - 1, below = Infinity; index >= 0 && below > 0; index--) {
    if (visits[3 * index] < below) {
      below = visits[3 * index];
      choices.push({ place: visits[3 * index + 1], cell: visits[3 * index + 2] });
    }
  }
  return choices.sort((a, b) => a.place - b.place);
}

class Drawing {
  constructor(canvas) {
    this.side = canvas.clientWidth * devicePixelRatio / columns;
    canvas.width = Math.max(1, Math.round(this.side * columns));
    canvas.height = Math.max(1, Math.round(this.side * rows));
    this.pen = canvas.getContext("2d");
    this.showsTiles = this.side >= 11 * devicePixelRatio;
    if (this.showsTiles) {
      this.fill(tiles.keys(), colour("panel"));
    } else {
      this.pen.fillStyle = colour("panel");
      this.pen.fillRect(0, 0, canvas.width, canvas.height);
    }
  }

  centre(cell) {
    return [(cell % columns + 0.5) * this.side, (Math.floor(cell / columns) + 0.5) * this.side];
  }

  fill(cells, style, opacity = () => 1) {
    const size = this.showsTiles ? this.side * 0.93 : Math.max(this.side, 1.5);
    this.pen.fillStyle = style;
    for (const cell of cells) {
      const [x, y] = this.centre(cell);
      this.pen.globalAlpha = opacity(cell);
      this.pen.beginPath();
      this.pen.roundRect(x - size / 2, y - size / 2, size, size, this.showsTiles ? size * 0.12 : 0);
      this.pen.fill();
    }
    this.pen.globalAlpha = 1;
  }

  join(choices, style) {
    const lineWidth = Math.max(this.side * 0.16, 1.5);
    Object.assign(this.pen, { strokeStyle: style, lineWidth, lineCap: "round", lineJoin: "round", globalAlpha: 0.55 });
    this.pen.beginPath();
    choices.forEach(({ place, cell }, index) => {
      const follows = choices[index - 1]?.place === place - 1;
      this.pen[follows ? "lineTo" : "moveTo"](...this.centre(cell));
    });
    this.pen.stroke();
    this.pen.globalAlpha = 1;
  }

  // Each tile, with a small note in its corner where there is room.
  write(note) {
    if (!this.showsTiles) return;
    const { pen, side } = this;
    Object.assign(pen, { fillStyle: colour("ink"), textAlign: "center", textBaseline: "middle" });
    pen.font = `600 ${side * 0.45}px system-ui, sans-serif`;
    tiles.forEach((tile, cell) => pen.fillText(tile, ...this.centre(cell), side * 0.85));
    if (side < 38 * devicePixelRatio) return;
    Object.assign(pen, { textAlign: "right", font: `${Math.max(side * 0.17, 9 * devicePixelRatio)}px system-ui, sans-serif` });
    tiles.forEach((_, cell) => {
      const [x, y] = this.centre(cell);
      pen.fillText(note(cell) ?? "", x + side * 0.41, y + side * 0.33);
    });
  }
}

function describeEnd({ verdict, reason, total, method }) {
  const sentence = `${verdict[0].toUpperCase()}${verdict.slice(1)} after ${steps(total)}`;
  return `${sentence}${method ? `, by ${method}` : ""}${reason ? `: ${reason}` : ""}.`;
}

function drawBoard(search) {
  const count = Math.min(step, kept(search));
  const hasEnded = count === search.total;
  const isFound = hasEnded && search.path !== null;
  const choices = hasEnded ? (search.path ?? []).map((cell, place) => ({ cell, place })) : choicesAfter(search, count);
  const style = colour(isFound ? "good" : "accent");
  const drawing = new Drawing(search.section.querySelector(".board"));
  const head = hasEnded ? null : search.visits[3 * count - 1];
  drawing.fill(choices.map(({ cell }) => cell), style, (cell) => (cell === head || !drawing.showsTiles ? 0.7 : 0.22));
  drawing.join(choices, style);
  const places = new Map(choices.map(({ cell, place }) => [cell, place + 1]));
  drawing.write((cell) => places.get(cell));

  const status = search.section.querySelector(".status");
  status.classList.toggle("found", isFound);
  if (hasEnded) status.textContent = describeEnd(search);
  else if (count === kept(search)) status.textContent = `Cut off here. ${describeEnd(search)}`;
  else status.textContent = `Step ${number(count)} of ${number(search.total)}, at depth ${choices.length}.`;
}

// All maps share one scale, so that they can be compared.
function drawHeat() {
  const hottest = searches.flatMap(({ heat }) => heat).reduce((a, b) => Math.max(a, b), 1);
  const compact = new Intl.NumberFormat("en", { notation: "compact" });
  for (const { section, heat } of searches) {
    const drawing = new Drawing(section.querySelector(".heat"));
    const visited = [...heat.keys()].filter((cell) => heat[cell] > 0);
    drawing.fill(visited, colour("heat"), (cell) => 0.1 + 0.75 * (heat[cell] / hottest) ** 0.8);
    drawing.write((cell) => (heat[cell] ? compact.format(heat[cell]) : null));
  }
}

function show(wanted) {
  step = Math.max(0, Math.min(lastStep, wanted));
  slider.value = step;
  position.textContent = `${number(step)} / ${number(lastStep)}`;
  back.disabled = step === 0;
  forward.disabled = step === lastStep;
  searches.forEach(drawBoard);
}

function pause() {
  cancelAnimationFrame(animation);
  animation = null;
  play.textContent = "Play";
}

function start() {
  let exact = step === lastStep ? 0 : step;
  let before = null;
  const frame = (now) => {
    exact += Math.min(now - (before ?? now), 250) / 1000 * Number(speed.value);
    before = now;
    if (Math.floor(exact) !== step) show(Math.floor(exact));
    if (step === lastStep) pause();
    else animation = requestAnimationFrame(frame);
  };
  play.textContent = "Pause";
  animation = requestAnimationFrame(frame);
}

function seek(wanted) {
  pause();
  show(wanted);
}

function addSection(search) {
  const section = document.getElementById("search").content.firstElementChild.cloneNode(true);
  const sentences = [search.total ? `Where its ${steps(search.total)} fell.` : "It took no cell into a path."];
  if (search.otherWork) sentences.push(`Other work, worth ${steps(search.otherWork)}, has no place on the board.`);
  if (kept(search) < search.total) sentences.push(`The replay above is cut off after the first ${number(kept(search))} events.`);
  section.querySelector("h2").textContent = search.solver;
  section.querySelector(".idea").textContent = search.idea;
  section.querySelector(".summary").textContent = sentences.join(" ");
  section.style.setProperty("--board-shape", `${columns} / ${rows}`);
  section.style.setProperty("--board-width", `${Math.min(columns * 4.5, Math.max(34 * columns / rows, 2))}rem`);
  search.section = document.getElementById("searches").appendChild(section);
}

function redraw() {
  drawHeat();
  show(step);
}

searches.forEach(addSection);
slider.max = lastStep;
play.disabled = lastStep === 0;
// The slowest speed that plays everything in about half a minute.
speed.value = ([...speed.options].find(({ value }) => lastStep / value <= 30) ?? speed.lastElementChild).value;
play.addEventListener("click", () => (animation === null ? start() : pause()));
back.addEventListener("click", () => seek(step - 1));
forward.addEventListener("click", () => seek(step + 1));
slider.addEventListener("input", () => seek(Number(slider.value)));
addEventListener("resize", redraw);
matchMedia("(prefers-color-scheme: dark)").addEventListener("change", redraw);
redraw();
