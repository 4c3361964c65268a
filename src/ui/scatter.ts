/** A number from 0 to 1 that looks random and is the same on every render. For art only. */
export function scatter(seed: number): number {
  const wave = Math.sin(seed * 127.1 + 311.7) * 43758.5453;
  return wave - Math.floor(wave);
}
