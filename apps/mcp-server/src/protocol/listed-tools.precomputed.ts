import { GROUPS, toolsOf } from '../tools/catalogue.js';
import { describeTool } from './describe-tool.js';

/** By name. Converting the schemas takes a tenth of a start, so the bundle holds the result. */
export default Object.fromEntries(toolsOf(GROUPS).map((tool) => [tool.name, describeTool(tool)]));
