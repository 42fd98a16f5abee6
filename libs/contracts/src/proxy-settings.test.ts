import { parseProxies, proxiesFor } from './proxy-settings.js';

const PROXY = 'http://proxy.example:3128';

test.each([
  ['https://api.example', { HTTPS_PROXY: 'proxy.example:3128' }, PROXY],
  ['https://api.example', { https_proxy: '', HTTP_PROXY: PROXY }, PROXY],
  ['http://api.example', { HTTPS_PROXY: PROXY }, undefined],
  ['http://localhost:11434', { HTTP_PROXY: PROXY }, undefined],
  ['http://localhost:11434', { HTTP_PROXY: 'not a proxy' }, undefined],
])('%s with %j goes through %s', (url, environment, proxy) => {
  expect(proxiesFor(url, parseProxies(environment))?.httpProxy).toBe(proxy);
});
