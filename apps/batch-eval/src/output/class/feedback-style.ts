export const FEEDBACK_STYLE = `
@page { margin: 15mm; }
body { max-width: 48rem; margin: 0 auto; padding: 0 1rem; font: 9.5pt/1.35 system-ui, sans-serif; color: #1c2330; background: #fff; overflow-wrap: anywhere; }
article { margin: 2rem 0 4rem; }
article + article { break-before: page; }
header { display: flex; justify-content: space-between; gap: 1rem; border-bottom: 2px solid; padding-bottom: 0.5rem; }
h1 { font-size: 1.4rem; margin: 0; }
p { margin: 0.1rem 0; }
span, header div p { color: #5b6575; }
.total, .mark { text-align: right; white-space: nowrap; }
section { display: grid; grid-template-columns: minmax(1.5rem, auto) minmax(0, 1fr) auto; gap: 0.7rem; padding: 0.25rem 0; border-bottom: 1px solid #dde2ea; break-inside: avoid; }
section > b { max-width: 6rem; margin-top: 0.1rem; }
.compact { columns: 2; column-gap: 2rem; }
.question { font-weight: 600; white-space: pre-wrap; }
.steps { margin-top: 0.3rem; padding-left: 0.7rem; border-left: 3px solid #dde2ea; }
ol { margin: 0; padding-left: 1.3rem; }
.right { color: #16713d; }
.wrong { color: #b3261e; }
.partial, .undecided { color: #8a5a00; }
@media print { body { padding: 0; } article { margin: 0; } }
`;
