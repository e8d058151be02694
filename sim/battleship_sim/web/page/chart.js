// Draws a bot's score beside the levels'.

import { contents, find } from "./dom.js";

const COLOURS = ["#9aa7b5", "#58b7f0", "#56d08c", "#f08070", "#c79bff"];
const MINE = "#ffd75e";
const across = (/** @type {number} */ shots) => 44 + 3.1 * shots;
const up = (/** @type {number} */ share) => 230 - 220 * share;

/**
 * @param {Element} parent
 * @param {string} tag
 * @param {Record<string, string | number>} attributes
 * @param {string} words
 */
function add(parent, tag, attributes = {}, words = "") {
  const space = tag === "svg" ? "http://www.w3.org/2000/svg" : parent.namespaceURI;
  const element = document.createElementNS(space, tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, `${value}`);
  element.textContent = words;
  return parent.appendChild(element);
}

/** @param {Score} mine */
export function showChart(mine) {
  const chart = find("#chart");
  chart.replaceChildren();
  chart.hidden = false;
  add(chart, "figcaption", {}, "Games won within so many shots. Further left is better.");
  const svg = add(chart, "svg", { viewBox: "-4 0 378 270", role: "img", "aria-label": "Chart" });
  for (let mark = 0; mark <= 100; mark += 20) {
    const [x, y] = [across(mark), up(mark / 100)];
    add(svg, "path", {
      d: `M${x} ${up(0)}V${up(1)}M${across(0)} ${y}H${across(100)}`,
      stroke: "#354256",
    });
    add(svg, "text", { x, y: 247, "text-anchor": "middle" }, `${mark}`);
    add(svg, "text", { x: 39, y: y + 4, "text-anchor": "end" }, `${mark}%`);
  }
  add(svg, "text", { x: across(50), y: 264, "text-anchor": "middle" }, "shots");

  const table = add(chart, "table");
  const heading = add(table, "tr");
  for (const words of ["Who", "Mean"]) add(heading, "th", {}, words);
  const entrants = contents.levels.map((score, at) => ({ score, colour: COLOURS[at] ?? "#fff" }));
  entrants.push({ score: mine, colour: MINE });
  for (const { score, colour } of entrants) {
    const points = score.won.map((share, shots) => `${across(shots)},${up(share)}`).join(" ");
    const width = score === mine ? 4 : 2;
    add(svg, "polyline", { points, fill: "none", stroke: colour, "stroke-width": width });
  }
  for (const { score, colour } of entrants.sort((a, b) => a.score.mean - b.score.mean)) {
    const row = add(table, "tr", {
      style: `color: ${colour}`,
      class: score === mine ? "mine" : "",
    });
    add(row, "td", {}, score.name);
    add(row, "td", {}, score.mean.toFixed(1));
  }
  chart.scrollIntoView({ block: "nearest" });
}
