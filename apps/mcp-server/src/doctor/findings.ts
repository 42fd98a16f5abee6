import { existsSync } from 'node:fs';
import { resolve } from 'node:path';
import { isInputError, type ProviderRole, type Settings } from '@quaestio/contracts';
import { errorMessage, isDotenvDisabled } from '@quaestio/contracts/internal';
import { createQuaestio, loadSettings, type Quaestio } from '@quaestio/runtime';
import { IDENTITY } from '../identity.js';
import { groupsFor, toolsOf } from '../tools/catalogue.js';
import type { Finding } from './finding.js';
import { probeFindings } from './live-findings.js';
import { checkSandbox } from './sandbox-findings.js';
import { checkStores } from './store-findings.js';

type Check = (quaestio: Quaestio) => Finding[] | Promise<Finding[]>;

const CHECKS: Check[] = [
  checkSolver,
  checkTools,
  checkOcr,
  checkSandbox,
  checkProviders,
  checkStores,
  checkUnneededPrograms,
];

const PROVIDER_JOBS: Record<ProviderRole, string> = {
  LLM: 'answer what cannot be proved',
  SECONDARY_LLM: 'have two models agree',
  VERIFIER_LLM: "have a model's answers reviewed",
  TRANSLATOR: 'translate questions for the models',
  EMBEDDING: 'search study materials by meaning',
};

/** What is configured and available. Unless `live`, it sends nothing to any provider. */
export async function examine(live = false): Promise<Finding[]> {
  const findings: Finding[] = [
    { name: 'Quaestio', state: 'ok', detail: `${IDENTITY.version} on Node ${process.version}` },
  ];
  try {
    const quaestio = createQuaestio(loadSettings());
    findings.push({ name: 'Settings', state: 'ok', detail: settingsSources() });
    for (const check of CHECKS) findings.push(...(await check(quaestio)));
    if (live) findings.push(...(await probeFindings(quaestio)));
    await quaestio.close();
  } catch (error) {
    if (!isInputError(error)) throw error;
    findings.push({ name: 'Settings', state: 'problem', detail: errorMessage(error) });
  }
  return findings;
}

function settingsSources(): string {
  const file = resolve('.env');
  if (isDotenvDisabled(process.env)) return 'from the environment; .env is disabled';
  return `from the environment${existsSync(file) ? ' and' : '; there is no'} ${file}`;
}

async function checkSolver(quaestio: Quaestio): Promise<Finding[]> {
  const { verified } = await quaestio.verify({ question: 'What is 6 * 7?', proposed_answer: '42' });
  return [
    verified
      ? { name: 'Solver', state: 'ok', detail: 'proves mathematics with no model' }
      : {
          name: 'Solver',
          state: 'problem',
          detail: 'could not prove 6 * 7: install Quaestio again',
        },
  ];
}

function checkTools({ settings }: Quaestio): Finding[] {
  const groups = groupsFor(settings);
  const names = groups.map(({ name }) => name).join(', ') || 'none';
  const detail = `${toolsOf(groups).length}; groups: ${names} (QUAESTIO_TOOLSETS picks them)`;
  return [{ name: 'Tools', state: 'ok', detail }];
}

async function checkOcr({ extract, settings }: Quaestio): Promise<Finding[]> {
  try {
    const languages = await extract.checkOcr(`por+spa+eng+${settings.translation.ocrLanguage}`);
    return [{ name: 'OCR', state: 'ok', detail: `offline, in ${languages.join(', ')}` }];
  } catch (error) {
    const detail = isInputError(error)
      ? `QUAESTIO_TRANSLATION_OCR_LANGUAGE: ${error.remedy}`
      : `could not start (${errorMessage(error)}): install Quaestio again`;
    return [{ name: 'OCR', state: 'problem', detail }];
  }
}

function checkProviders({ settings }: Quaestio): Finding[] {
  const roles = Object.keys(PROVIDER_JOBS) as ProviderRole[];
  return roles.map((role) => ({ name: role, ...providerState(role, settings) }));
}

function providerState(role: ProviderRole, settings: Settings): Omit<Finding, 'name'> {
  const provider = settings.providers[role];
  // The origin alone: the rest of a URL may hold a password or a key.
  if (provider)
    return { state: 'ok', detail: `${provider.model} at ${new URL(provider.baseUrl).origin}` };
  const partlySet = settings.warnings.find((warning) => warning.includes(`QUAESTIO_${role}_`));
  if (partlySet) return { state: 'problem', detail: partlySet };
  const detail = `to ${PROVIDER_JOBS[role]}, set QUAESTIO_${role}_BASE_URL, _API_KEY and _MODEL`;
  return { state: 'off', detail };
}

function checkUnneededPrograms({ settings }: Quaestio): Finding[] {
  const paths = { TESSERACT_PATH: settings.tesseractPath, DOCKER_PATH: settings.dockerPath };
  return Object.entries(paths)
    .filter(([, path]) => path !== undefined)
    .map(([name]) => ({
      name,
      state: 'ok',
      detail: `that program is not needed: QUAESTIO_${name} can be removed`,
    }));
}
