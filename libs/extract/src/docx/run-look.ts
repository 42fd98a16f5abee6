import { DOUBTS, unknownMarkup } from '../layer/doubts.js';
import type { Attributes } from '../markup/element.js';
import { lost, type Piece, type Script } from '../markup/pieces.js';
import type { Fonts } from './fonts.js';
import { isOn, type Properties } from './properties.js';

/** Properties that `shownAs` reads, or that leave the meaning of a text alone. */
const KNOWN = new Set(
  `rStyle rFonts b bCs i iCs caps smallCaps strike dstrike outline shadow emboss imprint noProof
  snapToGrid vanish webHidden specVanish color spacing w kern position sz szCs highlight u effect
  bdr shd fitText vertAlign cs lang oMath ins moveTo rPrChange ligatures numForm numSpacing
  stylisticSets cntxtAlts glow reflection textOutline textFill scene3d props3d`.split(/\s+/),
);
const SCRIPTS: Record<string, Script | undefined> = { superscript: 'raised', subscript: 'lowered' };
/** In half points. Converters nudge text by a point; a script moves by two or more. */
const [LARGEST_NUDGE, SMALLEST_SCRIPT, SMALLEST_LEGIBLE] = [2, 4, 8];
/** In twentieths of a point: tighter letters print over each other, and looser ones stand apart. */
const [TIGHTEST, LOOSEST] = [-60, 200];
/** In percent of a letter's usual width. */
const NARROWEST = 30;
const HIGHLIGHTS: Record<string, string | undefined> = { black: '000000', white: 'FFFFFF' };
const SHIFTED = 'It has text that is moved off its line, and may be an exponent.';

/** How a run's text is set. */
export interface Look {
  properties: Properties;
  isShaded: boolean;
  /** How far above its paragraph's first text it stands, in half points. */
  shift: number;
}

function halfPoints({ val = '0' }: Attributes = {}): number {
  return parseFloat(val) * (val.endsWith('pt') ? 2 : 1);
}

export function isColoured(shading: Attributes | undefined): boolean {
  const isSolid = shading?.val === 'solid';
  return isSolid || !/^(?:auto|ffffff)$/i.test(shading?.fill ?? 'auto');
}

/** What a reader of the page sees of a run's text. Struck text is left out, with a doubt. */
export function shownAs(text: string, look: Look, fonts: Fonts): Piece[] {
  const { properties, shift } = look;
  const isBlank = text.trim() === '';
  if (isOn(properties.vanish)) return [];
  if (!isBlank && (isOn(properties.strike) || isOn(properties.dstrike))) {
    return [lost(DOUBTS.struck)];
  }
  const moved = shift > 0 ? 'raised' : 'lowered';
  const script =
    SCRIPTS[properties.vertAlign?.val ?? ''] ??
    (Math.abs(shift) >= SMALLEST_SCRIPT ? moved : undefined);
  const doubt = isBlank ? undefined : doubtOf(look);
  const cased = isOn(properties.caps) ? text.toUpperCase() : text;
  return fonts.draw(cased, properties.rFonts).map((piece) => ({
    text: piece.text,
    scripts: script && [script],
    size: properties.sz && halfPoints(properties.sz) / 2,
    isUnderlined: (properties.u?.val ?? 'none') !== 'none',
    doubt: piece.doubt ?? doubt,
  }));
}

function doubtOf({ properties, isShaded, shift }: Look): string | undefined {
  const unknown = Object.entries(properties).find(
    ([name, value]) => !KNOWN.has(name) && isOn(value) && value?.val !== 'none',
  );
  if (unknown) return unknownMarkup(`w:${unknown[0]}`);
  const spacing = Number(properties.spacing?.val);
  if (spacing < TIGHTEST || spacing > LOOSEST) return unknownMarkup('w:spacing');

  const { color, sz, shd, highlight, vertAlign } = properties;
  const isOnColour =
    isShaded || isColoured(shd) || !/^(?:none|white)$/.test(highlight?.val ?? 'none');
  const isWhite = /^(?:f.){3}$/i.test(color?.val ?? '') && !isOnColour;
  const behind = HIGHLIGHTS[highlight?.val ?? ''] ?? shd?.fill?.toUpperCase();
  const isMasked = behind === (color?.val?.toUpperCase() ?? '000000') && behind !== 'AUTO';
  const isTiny =
    (sz && halfPoints(sz) < SMALLEST_LEGIBLE) || parseFloat(properties.w?.val ?? '') < NARROWEST;
  if (isWhite || isMasked || isTiny) return DOUBTS.faint;

  const distance = Math.abs(shift);
  const isUnclear = distance < SMALLEST_SCRIPT || SCRIPTS[vertAlign?.val ?? ''] !== undefined;
  return distance <= LARGEST_NUDGE || !isUnclear ? undefined : SHIFTED;
}

/**
 * Follows the height of a paragraph's text. Its first text sets the baseline, since a converter may
 * raise a whole paragraph.
 */
export class Baseline {
  private first: number | undefined;
  private last = 0;

  /** How far a run stands above the baseline, and whether that is in doubt. */
  place(properties: Properties): { shift: number; doubts: Piece[] } {
    const position = halfPoints(properties.position);
    this.first ??= position;
    const shift = position === 0 ? 0 : position - this.first;
    const beganOffLine = Math.abs(this.first) > LARGEST_NUDGE && position !== this.first;
    // Two scripts at different heights may be an exponent of an exponent.
    const isTower = this.last * shift >= SMALLEST_SCRIPT ** 2 && this.last !== shift;
    this.last = shift;
    return { shift, doubts: beganOffLine || isTower ? [lost(SHIFTED)] : [] };
  }
}
