/** Rounds half away from zero as a person would, so 1.005 gives 1.01 though its double lies below. */
export function rounded(value: number, places: number): number {
  if (Number.isInteger(value)) return value || 0;
  const scaled = Number((Math.abs(value) * 10 ** places).toPrecision(13));
  return (Math.sign(value) * Math.round(scaled)) / 10 ** places || 0;
}
