import { PLOT_CSS } from '@quaestio/marking/report';

export const STYLE = `
:root { color-scheme: light dark; --ink: #1c2330; --soft: #5b6575; --line: #dde2ea; --paper: #fff; --accent: #2563c9; --good: #16713d; --bad: #b3261e; --doubt: #8a5a00; }
@media (prefers-color-scheme: dark) {
  :root { --ink: #e6e9ef; --soft: #a0a9b8; --line: #343c4a; --paper: #151920; --accent: #7fb0ff; --good: #6fd598; --bad: #ff9087; --doubt: #eec068; }
}
body { max-width: 64rem; margin: 2rem auto; padding: 0 1rem; font: 15px/1.5 system-ui, sans-serif; color: var(--ink); background: var(--paper); overflow-wrap: anywhere; }
h1 { font-size: 1.6rem; }
h2 { font-size: 1.1rem; margin: 1.6rem 0 0.5rem; }
.columns { display: grid; grid-template-columns: repeat(auto-fit, minmax(min(26rem, 100%), 1fr)); gap: 0 2.5rem; }
table { width: 100%; border-collapse: collapse; font-variant-numeric: tabular-nums; font-size: 0.9rem; }
th, td { padding: 0.2rem 0.8rem 0.2rem 0; border-bottom: 1px solid var(--line); text-align: left; }
th, td + td { white-space: nowrap; }
th, figcaption, dt, li li, #count { color: var(--soft); font-weight: normal; }
figure { margin: 0; }
svg:not(.plot) text { fill: var(--soft); font-size: 10px; text-anchor: middle; }
.grid { stroke: var(--line); }
.ideal { stroke: var(--soft); stroke-dasharray: 4 4; }
.bar { fill: var(--accent); opacity: 0.22; }
.dot { fill: var(--accent); }
.curve { fill: none; stroke: var(--accent); stroke-width: 2; }
#filters { display: flex; flex-wrap: wrap; gap: 0.5rem; }
#filters input { flex: 1; min-width: 12rem; }
input, select, button { font: inherit; padding: 0.3rem 0.5rem; max-width: 100%; }
details { border-bottom: 1px solid var(--line); }
summary { display: grid; grid-template-columns: 8rem minmax(0, 1fr) minmax(0, 4fr) 7rem; gap: 0.8rem; padding: 0.4rem 0; cursor: pointer; }
summary:hover { background: color-mix(in srgb, var(--accent) 8%, transparent); }
summary span { overflow: hidden; white-space: nowrap; text-overflow: ellipsis; }
summary span:first-child { color: var(--doubt); font-weight: 600; }
[data-outcome='correct'] summary span:first-child, .passed { color: var(--good); }
[data-outcome='incorrect'] summary span:first-child, .failed { color: var(--bad); }
dl { display: grid; grid-template-columns: 8rem minmax(0, 1fr); gap: 0.3rem 0.8rem; margin: 0.3rem 0 1rem; }
dd { margin: 0; white-space: pre-wrap; }
#more { margin-top: 1rem; }
.plots summary { display: list-item; color: var(--accent); }
.small { grid-template-columns: repeat(auto-fill, minmax(min(18rem, 100%), 1fr)); }
${PLOT_CSS}`;
