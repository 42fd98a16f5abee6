import { type Environment, Variables } from './environment.js';
import { parseForms } from './forms-settings.js';
import { parseHttp, parseWeb } from './http-settings.js';
import { parseProviders } from './provider-settings.js';
import { parseProxies } from './proxy-settings.js';
import { parseSandbox } from './sandbox-settings.js';

export const TOOLSETS = ['solve', 'knowledge', 'extract', 'code', 'quality', 'forms'] as const;
export type Toolset = (typeof TOOLSETS)[number];

const MODES = ['never', 'auto', 'required'] as const;

export type Settings = ReturnType<typeof parseSettings>;

/** Reads the `QUAESTIO_` variables. A bad value throws an `InputError` that names its variable. */
export function parseSettings(environment: Environment) {
  const variables = new Variables(environment);
  const { providers, warnings } = parseProviders(variables);
  return {
    providers,
    llmConcurrency: variables.integer('LLM_CONCURRENCY', 1) ?? 8,
    llmRequestsPerMinute: variables.positive('LLM_REQUESTS_PER_MINUTE'),
    llmSamples: variables.integer('LLM_SAMPLES', 1) ?? 1,
    /** How long a tool call waits for models. 0 is no deadline. */
    toolDeadlineSeconds: variables.integer('TOOL_DEADLINE_SECONDS', 0) ?? 50,
    proxies: parseProxies(environment),
    reviewerSupportsImages: variables.boolean('VERIFIER_LLM_SUPPORTS_IMAGES') ?? true,
    translation: {
      mode: variables.choice('TRANSLATION_MODE', MODES) ?? 'auto',
      targetLanguage: variables.text('TRANSLATION_TARGET_LANGUAGE') ?? 'en',
      ocr: variables.choice('TRANSLATION_OCR', MODES) ?? 'auto',
      ocrLanguage: variables.text('TRANSLATION_OCR_LANGUAGE') ?? 'por+eng',
    },
    knowledgeBasePath: variables.text('KNOWLEDGE_BASE_PATH'),
    sandbox: parseSandbox(variables),
    forms: parseForms(variables),
    http: parseHttp(variables),
    web: parseWeb(variables),
    /** Accepted for the Python Quaestio's `.env` files; neither program is needed. */
    tesseractPath: variables.text('TESSERACT_PATH'),
    dockerPath: variables.text('DOCKER_PATH'),
    /** Folders that a `path` may name, joined as in PATH. Unset means the working directory. */
    allowedDirs: variables.text('ALLOWED_DIRS'),
    toolsets: variables.choices('TOOLSETS', TOOLSETS) ?? [...TOOLSETS],
    maxResultChars: variables.integer('MAX_RESULT_CHARS', 0) ?? 50_000,
    warnings,
  };
}

export function isDotenvDisabled(environment: Environment): boolean {
  return new Variables(environment).boolean('DISABLE_DOTENV') ?? false;
}
