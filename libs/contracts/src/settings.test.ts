import { parseSettings } from './settings.js';

describe('parseSettings', () => {
  it('has every provider off and every toolset on by default', () => {
    const settings = parseSettings({});
    expect(settings.providers).toEqual({});
    expect(settings.toolsets).toHaveLength(6);
    expect(settings.warnings).toEqual([]);
  });

  it('needs a key for a remote provider, but not on loopback', () => {
    const model = { QUAESTIO_LLM_MODEL: 'm', QUAESTIO_LLM_API_KEY: ' ' };
    const remote = parseSettings({ ...model, QUAESTIO_LLM_BASE_URL: 'https://127.example/v1' });
    expect(remote.providers.LLM).toBeUndefined();
    expect(remote.warnings).toEqual(['The LLM provider is off: set QUAESTIO_LLM_API_KEY.']);

    const local = parseSettings({ ...model, QUAESTIO_LLM_BASE_URL: 'http://localhost:8080/v1' });
    expect(local.providers.LLM).toMatchObject({ model: 'm', timeoutSeconds: 45 });
  });

  it("gives the secondary model the primary's limits", () => {
    const { providers } = parseSettings({
      QUAESTIO_LLM_TIMEOUT_SECONDS: '7.5',
      QUAESTIO_LLM_MAX_TOKENS: '300',
      QUAESTIO_SECONDARY_LLM_BASE_URL: 'http://[::1]:1/v1',
      QUAESTIO_SECONDARY_LLM_MODEL: 'second',
    });
    expect(providers.SECONDARY_LLM).toMatchObject({ timeoutSeconds: 7.5, maxTokens: 300 });
  });

  it.each([
    ['QUAESTIO_LLM_TIMEOUT_SECONDS', 'soon'],
    ['QUAESTIO_LLM_CONCURRENCY', '0'],
    ['QUAESTIO_TOOLSETS', 'solve,magic'],
    ['QUAESTIO_TRANSLATION_MODE', 'sometimes'],
    ['QUAESTIO_EMBEDDING_BASE_URL', 'localhost:8080'],
    ['QUAESTIO_VERIFIER_LLM_SUPPORTS_IMAGES', 'maybe'],
  ])('names %s when it is "%s"', (variable, value) => {
    expect(() => parseSettings({ [variable]: value })).toThrow(`${variable}: must be`);
  });
});
