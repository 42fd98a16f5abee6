let loading: Promise<typeof import('./sdk.js')> | undefined;

/** The AI SDK is heavy, so it loads when a model is first asked. */
export function loadSdk() {
  return (loading ??= import('./sdk.js'));
}
