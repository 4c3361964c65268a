/** Asks a waiting service worker to take over. Pages of every older build send it, so it stays. */
export const TAKE_OVER = 'take-over';
