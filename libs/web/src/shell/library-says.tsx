import type { InputError } from '@quaestio/contracts';
import type { Child } from 'hono/jsx';
import { translatedDoubt } from './doubt-words.js';
import { Notice } from './parts.js';
import { currentVisit } from './visit.js';
import { shellWords } from './words.js';

interface DetailsProps {
  of: readonly string[];
  /** Whether the page's own words leave so much unsaid that these are shown unfolded. */
  isNeeded?: boolean;
}

/** A library's sentences, which are in English. In another language they are labelled as such. */
export function LibraryDetails({ of, isNeeded }: DetailsProps) {
  const { language, site } = currentVisit().var;
  const sentences = of.map((sentence) => (
    <p class="hint" lang="en">
      {site.censor(sentence)}
    </p>
  ));
  if (language === 'en' || of.length === 0) return <>{sentences}</>;
  return (
    <details class="in-english" open={isNeeded}>
      <summary>{shellWords().details}</summary>
      {sentences}
    </details>
  );
}

/** Why a library refused an input. `said` puts it in the page's words, where the page can tell. */
export function Refused({ error, said }: { error: InputError | undefined; said?: Child }) {
  if (!error) return null;
  return (
    <Notice tone="bad">
      <p>{said ?? shellWords().refused}</p>
      <LibraryDetails of={[error.message]} isNeeded={!said} />
    </Notice>
  );
}

/** Warnings or doubts, in the visitor's language where that can be done. */
export function Cautions({ of }: { of: readonly string[] }) {
  const known = of.flatMap((each) => translatedDoubt(each) ?? []);
  return (
    <>
      {known.map((doubt) => (
        <p>{doubt}</p>
      ))}
      <LibraryDetails of={of.filter((each) => !translatedDoubt(each))} isNeeded />
    </>
  );
}

/** What a library warns of. */
export function Warnings({ of, title }: { of: readonly string[]; title?: string | undefined }) {
  if (of.length === 0) return null;
  return (
    <Notice tone="doubt">
      <strong>{title ?? shellWords().warnings}</strong>
      <Cautions of={of} />
    </Notice>
  );
}
