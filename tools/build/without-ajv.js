const SHIMS = `
export { CfWorkerJsonSchemaValidator as DefaultJsonSchemaValidator } from '@modelcontextprotocol/server/validators/cf-worker';
export const process = globalThis.process;
`;

/**
 * The MCP SDK loads Ajv, a third of its code, to validate elicitation replies, which Quaestio never
 * asks for. This gives it the small validator that it uses outside Node.
 */
export const withoutAjv = {
  name: 'without-ajv',
  setup(bundler) {
    bundler.onLoad(
      { filter: /@modelcontextprotocol[\\/]server[\\/]dist[\\/]shimsNode\.mjs$/ },
      () => ({
        contents: SHIMS,
      }),
    );
  },
};
