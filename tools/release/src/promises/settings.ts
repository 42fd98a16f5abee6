import { parseSettings } from '@quaestio/contracts';
import { isDotenvDisabled } from '@quaestio/contracts/internal';

/** The variables that are read. */
export function settingFacts(): string[] {
  const names = new Set<string>();
  const environment = new Proxy({}, { get: (_target, name) => void names.add(String(name)) });
  parseSettings(environment);
  isDotenvDisabled(environment);
  return [...names];
}
