import { createHash } from 'node:crypto';
import { isStorageError, type Settings } from '@quaestio/contracts';
import { createQuaestio } from '@quaestio/runtime';
import * as v from 'valibot';
import { VERSION } from '../version.js';

/** Whatever can change an answer, by name. It goes into reports, so it holds no secret. */
export const ConfigurationSchema = v.record(v.string(), v.string());
export type Configuration = v.InferOutput<typeof ConfigurationSchema>;

/** That of a run that asks no model. */
export function baseConfiguration(): Configuration {
  return { version: VERSION };
}

export async function configurationOf(settings: Settings): Promise<Configuration> {
  const configuration = { ...baseConfiguration(), ...sandboxConfiguration(settings) };
  if (!hasProviders(settings)) return configuration;
  const variables: Record<string, string | number | boolean | undefined> = {
    LLM_SAMPLES: settings.llmSamples,
    VERIFIER_LLM_SUPPORTS_IMAGES: settings.reviewerSupportsImages,
    TRANSLATION_MODE: settings.translation.mode,
    TRANSLATION_TARGET_LANGUAGE: settings.translation.targetLanguage,
    TRANSLATION_OCR: settings.translation.ocr,
    TRANSLATION_OCR_LANGUAGE: settings.translation.ocrLanguage,
  };
  for (const [role, { model, baseUrl, maxTokens }] of Object.entries(settings.providers)) {
    variables[`${role}_MODEL`] = model;
    variables[`${role}_BASE_URL`] = shortDigest(baseUrl);
    variables[`${role}_MAX_TOKENS`] = maxTokens;
  }
  for (const [name, value] of Object.entries(variables)) {
    if (value !== undefined) configuration[`QUAESTIO_${name}`] = String(value);
  }
  const materials = await materialsDigest(settings);
  if (materials !== undefined) configuration.study_materials = materials;
  return configuration;
}

function sandboxConfiguration({ sandbox }: Settings): Configuration {
  if (!sandbox.solvesQuestions) return {};
  return {
    QUAESTIO_SOLVE_WITH_SANDBOX: 'true',
    QUAESTIO_SANDBOX_PYTHON_IMAGE: sandbox.pythonImage,
    QUAESTIO_SANDBOX_NODE_IMAGE: sandbox.nodeImage,
  };
}

/** What the store holds changes answers; where it lies does not. */
async function materialsDigest(settings: Settings): Promise<string | undefined> {
  const quaestio = createQuaestio(settings);
  try {
    const digest = await quaestio.materials.digest();
    return digest && shortDigest(digest);
  } catch (error) {
    if (isStorageError(error)) return error.fault;
    throw error;
  } finally {
    await quaestio.close();
  }
}

export function hasProviders({ providers }: Settings): boolean {
  return Object.keys(providers).length > 0;
}

export function shortDigest(text: string): string {
  return createHash('sha256').update(text).digest('hex').slice(0, 16);
}

export function configurationDifference(
  one: Configuration,
  other: Configuration,
): string | undefined {
  const names = Object.keys({ ...one, ...other }).filter((name) => one[name] !== other[name]);
  return names.length === 0 ? undefined : `the configuration (${names.join(', ')})`;
}
