declare module 'jstat' {
  const jStat: {
    studentt: {
      cdf(t: number, degrees: number): number;
      inv(chance: number, degrees: number): number;
    };
  };
  export default jStat;
}
