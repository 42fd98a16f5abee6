import { described, filledText, Lines } from '@quaestio/contracts/internal';
import * as v from 'valibot';
import { IDENTITY } from '../identity.js';
import { PAGE_TOOL, PageSchema } from '../results/page-store.js';
import { defineTool, LOCAL_READ } from './tool.js';

const CURSOR_CHARS = 100;

const POLICY =
  'Only a deterministic proof, checked by a second route, makes an answer verified. ' +
  "A model's answer is at best answered. Without enough evidence the status is needs_review.";

export const serverCapabilities = defineTool({
  name: 'server_capabilities',
  title: 'Server capabilities',
  description:
    "Reports this server's version, features, configured models and trust policy. " +
    'Use it to learn why a feature is off. Not needed before other calls.',
  annotations: LOCAL_READ,
  input: v.object({}),
  output: v.object({
    name: v.string(),
    version: v.string(),
    features: Lines,
    policy: v.string(),
    toolsets: Lines,
    providers: v.array(v.object({ role: v.string(), model: v.string() })),
    warnings: Lines,
  }),
  run: (_input, { quaestio: { settings }, groups }) => ({
    name: IDENTITY.name,
    version: IDENTITY.version,
    features: groups.flatMap((group) => group.features?.(settings) ?? [group.name]),
    policy: POLICY,
    toolsets: groups.map(({ name }) => name),
    providers: Object.entries(settings.providers).map(([role, { model }]) => ({ role, model })),
    warnings: settings.warnings,
  }),
});

export const readResultPage = defineTool({
  name: PAGE_TOOL,
  title: 'Read the rest of a result',
  description:
    'Returns the next part of a result that was too long to send at once, without redoing the work. ' +
    'Use it only with a next_cursor from this server, not to turn the pages of a document.',
  annotations: LOCAL_READ,
  input: v.object({
    cursor: described(filledText(CURSOR_CHARS), 'The next_cursor of the previous result.'),
  }),
  output: PageSchema,
  run: ({ cursor }, { pages }) => pages.read(cursor),
});
