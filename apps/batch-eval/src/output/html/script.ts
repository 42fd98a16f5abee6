/** Runs in the page. A user's text reaches the document as text nodes alone. */
export const SCRIPT = `
const PAGE_SIZE = 100;
const byId = (id) => document.getElementById(id);
const rows = JSON.parse(byId('rows').textContent);
const selects = [...document.querySelectorAll('#filters select')];
let matches = [];

function element(name, ...children) {
  const node = document.createElement(name);
  node.append(...children);
  return node;
}

function folded(text) {
  return text.normalize('NFD').replace(/\\p{M}/gu, '').toLowerCase();
}

function searchText(row) {
  return (row.searchText ??= folded([row.name, ...Object.values(row.details)].join(' ')));
}

function render(row) {
  const heading = [row.facets.outcome, row.name, row.details.Question, row.facets.status];
  const details = Object.entries(row.details).flatMap(([term, text]) => [element('dt', term), element('dd', text)]);
  const node = element('details', element('summary', ...heading.map((text) => element('span', text))), element('dl', ...details));
  node.dataset.outcome = row.facets.outcome;
  return node;
}

function showMore() {
  const list = byId('list');
  list.append(...matches.slice(list.children.length, list.children.length + PAGE_SIZE).map(render));
  byId('more').hidden = list.children.length === matches.length;
}

function filter() {
  const words = folded(byId('search').value.trim());
  const chosen = selects.filter((select) => select.selectedIndex > 0);
  matches = rows.filter(
    (row) => chosen.every(({ name, value }) => row.facets[name] === value) && (!words || searchText(row).includes(words)),
  );
  byId('count').textContent = matches.length + ' of ' + rows.length;
  byId('list').replaceChildren();
  showMore();
}

for (const select of selects) {
  const values = new Set(rows.map((row) => row.facets[select.name]));
  for (const value of [...values].sort()) select.add(new Option(value, value));
  select.hidden = values.size < 2;
}
byId('filters').addEventListener('input', filter);
byId('more').addEventListener('click', showMore);
filter();
`;
