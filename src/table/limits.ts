/** In Unicode code points. */
export const MAX_NAME_LENGTH = 40;
