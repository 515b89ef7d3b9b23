"use strict";
// A tracker has tens of thousands of issues, so rows are built a page at a time.
const PAGE = 50;
const BADGES = { note: "version note", request: "request", right: "marked so", unmarked: "not marked", missed: "missed" };
const byId = (id) => document.getElementById(id);
const { issues, rows } = JSON.parse(byId("data").textContent);
let matching = [];

function element(tag, className, ...children) {
  const node = document.createElement(tag);
  node.className = className;
  node.append(...children);
  return node;
}

function reference(number) {
  const node = element(issues ? "a" : "span", "number", `#${number}`);
  if (issues) node.href = issues + number;
  return node;
}

function build(row) {
  const tags = row.tags ?? [];
  const badges = [
    ...(tags.includes("same") ? [element("span", "badge", `same as #${row.best[0]}`)] : []),
    ...(row.known ?? []).map((id) => element("span", "badge", id)),
    ...tags.filter((tag) => tag in BADGES).map((tag) => element("span", `badge ${tag}-tag`, BADGES[tag])),
  ];
  const facts = element("span", "note", [row.kind, row.date].filter(Boolean).join(", "));
  const summary = element("summary", "", reference(row.number), " ", row.title ?? "", " ", ...badges, " ", facts);
  const body = element("div", "comment");
  // The only HTML in the data: the comment as the bot rendered it, with reporters' text escaped.
  if (row.reply) body.innerHTML = row.reply;
  else body.append(element("p", "note", tags.includes("crash") ? "The bot would stay silent." : "Not a crash."));
  const node = element("details", "issue", summary, body);
  if (row.best) {
    const [number, title, confidence, score] = row.best;
    node.append(element("p", "facts", `Best match (${confidence}, ${score}): `, reference(number), ` ${title}`));
  }
  if (row.original) node.append(element("p", "facts", "By the marks, first reported in ", reference(row.original)));
  return node;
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
