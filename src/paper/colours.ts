export const INK = '#33221a';
export const FAINT_INK = '#6d5644';
export const RULE = '#d9c7a4';
export const WELL = '#f7eeda';
export const WHITE = '#fff';

/** Red, green, blue and alpha from 0 to 255, from any form of hex. */
export function channelsOf(hex: string): number[] {
  const digits = hex.length <= 5 ? hex.slice(1).replace(/./g, '$&$&') : hex.slice(1);
  return digits
    .padEnd(8, 'f')
    .match(/../g)!
    .map((pair) => parseInt(pair, 16));
}

const hexOf = (channels: readonly number[]): string =>
  `#${channels
    .map((channel) =>
      Math.round(Math.min(Math.max(channel, 0), 255))
        .toString(16)
        .padStart(2, '0'),
    )
    .join('')}`;

/** Changes red, green and blue, and keeps the alpha. */
function recoloured(hex: string, change: (colour: number[]) => number[]): string {
  const channels = channelsOf(hex);
  return hexOf([...change(channels.slice(0, 3)), ...(channels[3] === 255 ? [] : [channels[3]!])]);
}

/** A colour thinned with white. At a `strength` of 1 it is unchanged. */
export const tint = (hex: string, strength: number): string =>
  recoloured(hex, (colour) => colour.map((channel) => 255 - (255 - channel) * strength));

// The matrix of SVG's `hueRotate` filter is made of these.
const LUMINANCE = [0.213, 0.715, 0.072];
const SINES = [
  [-0.213, -0.715, 0.928],
  [0.143, 0.14, -0.283],
  [-0.787, 0.715, 0.072],
];

export function turnHue(hex: string, degrees: number): string {
  const angle = (degrees * Math.PI) / 180;
  return recoloured(hex, (colour) => {
    const weigh = (weights: number[]): number =>
      weights.reduce((sum, weight, index) => sum + weight * colour[index]!, 0);
    const grey = weigh(LUMINANCE);
    return colour.map(
      (channel, index) =>
        grey + Math.cos(angle) * (channel - grey) + Math.sin(angle) * weigh(SINES[index]!),
    );
  });
}
