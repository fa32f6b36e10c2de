"use strict";
const STEP_MILLISECONDS = 450;
const find = (id) => document.getElementById(id);
const moments = JSON.parse(find("moments").textContent);
const startsTurn = (moment) => moment.kind === "turn" || moment.kind === "drive";
let current = 0;
let timer = null;

// Each moment lists only what moved, so the pitch is the sum of all up to it.
function placesAt(index) {
  return Object.assign({}, ...moments.slice(0, index + 1).map((moment) => moment.moved));
}

// A moment lists the terrain only when that has changed.
function drawGround(index) {
  const squares = moments.slice(0, index + 1).findLast((moment) => moment.ground)?.ground ?? [];
  const shapes = squares.flatMap(([column, row, name]) => {
    const [tile, letter, title] = ["rect", "text", "title"].map((tag) =>
      document.createElementNS(find("pitch").namespaceURI, tag));
    const box = { x: column - 0.5, y: row - 0.5, width: 1, height: 1 };
    for (const [key, value] of Object.entries(box)) tile.setAttribute(key, value);
    letter.setAttribute("x", column);
    letter.setAttribute("y", row);
    letter.textContent = [...name][0];
    title.textContent = name;
    tile.append(title);
    return [tile, letter];
  });
  find("ground").replaceChildren(...shapes);
}

function drawPitch(index) {
  drawGround(index);
  for (const [id, [column, row, status]] of Object.entries(placesAt(index))) {
    const token = find(id);
    token.setAttribute("visibility", column ? "visible" : "hidden");
    if (column) token.style.transform = `translate(${column}px, ${row}px)`;
    const acting = id === moments[index].actor ? "acting" : "";
    token.setAttribute("class", `${token.dataset.side ?? ""} ${status} ${acting}`);
  }
}

function tellStory(index) {
  const first = Math.max(0, moments.slice(0, index + 1).findLastIndex(startsTurn));
  const items = moments.slice(first, index + 1).map((moment) => {
    const item = document.createElement("li");
    item.className = moment.kind;
    item.textContent = moment.text;
    return item;
  });
  find("story").replaceChildren(...items);
  find("story").scrollTop = find("story").scrollHeight;
}

function show(index) {
  current = Math.min(Math.max(index, 0), moments.length - 1);
  find("place").value = current;
  find("score").textContent = moments[current].score.join(" - ");
  drawPitch(current);
  tellStory(current);
  if (timer !== null && current === moments.length - 1) togglePlay();
}

function togglePlay() {
  const wasPlaying = timer !== null;
  clearInterval(timer);
  timer = wasPlaying ? null : setInterval(() => show(current + 1), STEP_MILLISECONDS);
  find("play").textContent = wasPlaying ? "Play" : "Pause";
}

function nextTurn() {
  const index = moments.findIndex((moment, at) => at > current && startsTurn(moment));
  show(index < 0 ? moments.length : index);
}

find("place").max = moments.length - 1;
find("place").oninput = (event) => show(Number(event.target.value));
find("back").onclick = () => show(current - 1);
find("forward").onclick = () => show(current + 1);
find("last-turn").onclick = () => show(moments.slice(0, current).findLastIndex(startsTurn));
find("next-turn").onclick = nextTurn;
find("play").onclick = togglePlay;
document.onkeydown = (event) => {
  const actions = { ArrowLeft: "back", ArrowRight: "forward", " ": "play" };
  if (!(event.key in actions)) return;
  event.preventDefault();
  find(actions[event.key]).click();
};
show(Number(location.hash.slice(1)) || moments.findIndex(startsTurn));
