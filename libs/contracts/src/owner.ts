/** Owns whatever is stored over stdio or from the command line. Stores hold this name. */
export const LOCAL_OWNER = 'local';
