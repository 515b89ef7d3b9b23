"use strict";
// A tracker has tens of thousands of issues, so rows are built a page at a time.
const PAGE = 10;
const BADGES = { held: "held", note: "version note", request: "request", right: "marked so", unmarked: "not marked", missed: "missed" };
const byId = (id) => document.getElementById(id);
const { issues, rows, floor, cheaper } = JSON.parse(byId("data").textContent);
const byNumber = new Map(rows.map((row) => [row.number, row]));
let matching = [];

function element(tag, className, ...children) {
  const node = document.createElement(tag);
  node.className = className;
  node.append(...children);
  return node;
}

function reference(number) {
  const node = element(issues ? "a" : "span", "number", `#${number}`);
  if (issues) Object.assign(node, { href: issues + number, target: "_blank", rel: "noreferrer" });
  return node;
}

function pane(label, ...children) {
  return element("div", "pane", element("h3", "", ...label), ...children);
}

function text(row) {
  const [crash, prose, lines] = row?.text ?? [];
  return [
    crash && element("pre", "", crash),
    prose && element("p", "", prose),
    lines && element("details", "", element("summary", "note", "The lines around the crash"), element("pre", "", lines)),
  ].filter(Boolean);
}

// The earlier issues to read beside a report: those that the reply names, or else the nearest, and the marked one.
function earlier(row) {
  const why = new Map((row.same ?? []).map((number) => [number, "Named as the same crash"]));
  for (const claim of row.claims ?? []) {
    if (claim.kind === "same" && !why.size) why.set(Number(claim.key.slice(5)), "Held as the same crash");
  }
  if (row.best && !why.size && row.best[2] !== "weak") why.set(row.best[0], "Nearest, but not named as the same");
  if (row.original && !why.has(row.original)) why.set(row.original, "The original, by the marks");
  return [...why].slice(0, 2).map(([number, reason]) => {
    const other = byNumber.get(number);
    return pane([`${reason}: `, reference(number)], heading(other ?? {}), ...text(other));
  });
}

function heading(row) {
  return element("p", "title", row.title ?? "", " ", element("span", "note", [row.date, row.state].filter(Boolean).join(", ")));
}

function facts(row) {
  return [row.kind, row.date].filter(Boolean).join(", ");
}

function claimPane(claim) {
  const words = element("div", "comment");
  words.innerHTML = claim.html;
  linkReferences(words);
  const remark = claim.remark ? [element("p", "note", claim.remark)] : [];
  return pane([`${claim.key}: ${claim.outcome}, with a chance of ${Math.round(100 * claim.chance)}%`], words, ...remark);
}

function build(row) {
  const tags = row.tags ?? [];
  const badges = [
    ...(tags.includes("same") ? [element("span", "badge", `same as #${row.same[0]}`)] : []),
    ...(row.known ?? []).map((id) => element("span", "badge", id)),
    ...tags.filter((tag) => tag in BADGES).map((tag) => element("span", `badge ${tag}-tag`, BADGES[tag])),
  ];
  const title = row.title ?? "";
  const summary = element("summary", "", reference(row.number), " ", title, " ", ...badges, " ", element("span", "note", facts(row)));
  const reply = element("div", "comment");
  // The only HTML in the data: the comment as the bot rendered it, with reporters' text escaped.
  if (row.reply) reply.innerHTML = row.reply;
  else reply.append(element("p", "note", tags.includes("crash") ? "The bot would stay silent." : "Not a crash."));
  linkReferences(reply);
  const asides = (row.claims ?? []).filter((claim) => claim.outcome === "held" || claim.remark).map(claimPane);
  const report = row.text ? [pane(["The report: ", reference(row.number)], heading(row), ...text(row))] : [];
  const node = element("details", "issue", summary, element("div", "panes", pane(["The bot's reply"], reply), ...asides, ...report, ...earlier(row)));
  node.open = Boolean(row.reply);
  return node;
}

// Make each `#12` outside code a link, as GitHub does.
function linkReferences(reply) {
  for (const parent of reply.querySelectorAll("p, li")) {
    for (const node of [...parent.childNodes].filter((each) => each.nodeType === Node.TEXT_NODE)) {
      node.replaceWith(...node.data.split(/(?<!\w)#(\d+)\b/).map((part, place) => (place % 2 ? reference(part) : part)));
    }
  }
}

function showMore() {
  const shown = byId("rows").childElementCount;
  byId("rows").append(...matching.slice(shown, shown + PAGE).map(build));
  byId("more").hidden = shown + PAGE >= matching.length;
}

function filter() {
  const tag = byId("show").value;
  const words = byId("find").value.toLowerCase().split(/\s+/).filter(Boolean);
  matching = rows.filter((row) => {
    if (tag && !row.tags?.includes(tag)) return false;
    const text = [`#${row.number}`, row.title, row.kind, row.known].join(" ").toLowerCase();
    return words.every((word) => text.includes(word));
  });
  byId("count").textContent = `${matching.length.toLocaleString("en")} of ${rows.length.toLocaleString("en")}, newest first`;
  byId("rows").replaceChildren();
  showMore();
  byId("rows").firstElementChild?.setAttribute("open", "");
}

byId("show").addEventListener("change", filter);
byId("find").addEventListener("input", filter);
byId("more").addEventListener("click", showMore);
if (!rows.some((row) => row.reply)) byId("show").value = "";
filter();

// The claims to mark: those whose chance is an estimate, newest first.
const FLOORS = [...new Set([0.5, 0.6, 0.7, 0.8, 0.9, floor])].sort();
const claims = rows.flatMap((row) =>
  (row.claims ?? []).filter((it) => it.outcome !== "dropped" && it.estimate < 1 && !it.depends_on.length).map((it) => ({ ...it, row })),
);
let place = 0;
let unsaved = false;

function showFloors() {
  const lines = FLOORS.map((level) => {
    const posted = claims.filter((it) => it.chance >= level / (level + (1 - level) * cheaper[it.kind]));
    const marked = [true, false].map((right) => posted.filter((it) => it.right === right).length);
    const cells = [level === floor ? `${level} (yours)` : level, posted.length, claims.length - posted.length, ...marked];
    return element("tr", "", ...cells.map((cell) => element("td", "figure", cell)));
  });
  byId("floors").tBodies[0].replaceChildren(...lines);
}

function showClaim() {
  const claim = claims[place];
  const marked = claims.filter((it) => it.right !== undefined).length;
  const panes = [];
  if (claim) {
    const other = claim.kind === "same" && byNumber.get(Number(claim.key.slice(5)));
    const reports = [["The report: ", claim.row], ...(other ? [["The earlier issue: ", other]] : [])];
    panes.push(claimPane(claim), ...reports.map(([label, row]) => pane([label, reference(row.number)], heading(row), ...text(row))));
  }
  byId("claim").replaceChildren(...(claim ? panes : [element("p", "note", "That was the last claim.")]));
  byId("progress").textContent = `${marked} of ${claims.length} marked`;
  byId("save").disabled = !marked;
  showFloors();
}

function answer(right) {
  if (place < claims.length) claims[place++].right = right;
  unsaved ||= right !== undefined;
  showClaim();
}

function save() {
  const votes = claims.filter((it) => it.right !== undefined).slice(0, 2000);
  const line = (it) => `  - {issue: ${it.row.number}, claim: ${JSON.stringify(it.key)}, kind: ${it.kind}, estimate: ${it.estimate}, right: ${it.right}}\n`;
  const file = `# Votes from a back-test. Commit this file as .github/crashbot/votes.yml.\nformat: 1\nvotes:\n${votes.map(line).join("")}`;
  Object.assign(element("a", ""), { href: URL.createObjectURL(new Blob([file])), download: "votes.yml" }).click();
  unsaved = false;
}

const ACTIONS = {
  right: ["y", () => answer(true)],
  wrong: ["n", () => answer(false)],
  skip: ["s", () => answer(claims[place]?.right)],
  back: ["b", () => ((place = Math.max(place - 1, 0)), showClaim())],
};
for (const [id, [, act]] of Object.entries(ACTIONS)) byId(id).addEventListener("click", act);
byId("save").addEventListener("click", save);
document.addEventListener("keydown", (event) => {
  if (!claims.length || event.ctrlKey || event.metaKey || event.altKey || event.target.matches("input, select")) return;
  const found = Object.values(ACTIONS).find(([key]) => key === event.key.toLowerCase());
  if (!found) return;
  found[1]();
  byId("teach").scrollIntoView();
});
addEventListener("beforeunload", (event) => unsaved && event.preventDefault());
byId("teach").hidden = !claims.length;
showClaim();
