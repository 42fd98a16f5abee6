export const EXIT = { passed: 0, gateFailed: 1, unusable: 2, interrupted: 130 } as const;
