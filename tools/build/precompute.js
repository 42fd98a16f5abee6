import { build } from 'esbuild';

/** An esbuild plugin: a `*.precomputed.ts` module is run now, and its default export kept as JSON. */
export const precompute = {
  name: 'precompute',
  setup(bundler) {
    bundler.onLoad({ filter: /\.precomputed\.ts$/ }, async ({ path }) => {
      const { format, platform, conditions } = bundler.initialOptions;
      const options = { format, platform, conditions, bundle: true, write: false };
      const [{ contents }] = (await build({ ...options, entryPoints: [path] })).outputFiles;
      const source = Buffer.from(contents).toString('base64');
      const { default: value } = await import(`data:text/javascript;base64,${source}`);
      // V8 reads JSON faster than the same object as code.
      return { contents: `export default JSON.parse(${JSON.stringify(JSON.stringify(value))});` };
    });
  },
};
