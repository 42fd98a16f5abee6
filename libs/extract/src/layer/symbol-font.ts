const NONE = '\0';

/** The Adobe Symbol encoding, by the first code of each row of sixteen. */
const ROWS: Record<number, string | undefined> = {
  0x20: ' !∀#∃%&∋()∗+,−./',
  0x30: '0123456789:;<=>?',
  0x40: '≅ΑΒΧΔΕΦΓΗΙϑΚΛΜΝΟ',
  0x50: 'ΠΘΡΣΤΥςΩΞΨΖ[∴]⊥_',
  0x60: '‾αβχδεφγηιϕκλμνο',
  0x70: `πθρστυϖωξψζ{|}∼${NONE}`,
  0xa0: '€ϒ′≤⁄∞ƒ♣♦♥♠↔←↑→↓',
  0xb0: '°±″≥×∝∂•÷≠≡≈…⏐⎯↵',
  0xc0: 'ℵℑℜ℘⊗⊕∅∩∪⊃⊇⊄⊂⊆∈∉',
  0xd0: '∠∇®©™∏√⋅¬∧∨⇔⇐⇑⇒⇓',
  0xe0: '◊⟨®©™∑⎛⎜⎝⎡⎢⎣⎧⎨⎩⎪',
  0xf0: `${NONE}⟩∫⌠⎮⌡⎞⎟⎠⎤⎥⎦⎫⎬⎭${NONE}`,
};

/** What the Symbol font draws for a code from 0x20 to 0xFF. The radical's bar is an overline. */
export function symbolCharacter(code: number): string | undefined {
  const character = ROWS[code - (code % 16)]?.[code % 16];
  return character === NONE ? undefined : character;
}
