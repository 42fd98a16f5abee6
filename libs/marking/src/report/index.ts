export { explainAnalysis, type Explanation } from './explain.js';
export { itemsPlot, optionsPlot, type Plot, spreadPlot } from './plots.js';
export { PLOT_CSS } from './svg.js';
