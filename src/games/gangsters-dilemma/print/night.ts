// The ink and brass that the board and the cards share.
import { strip, type Box } from '../../../paper/geometry.ts';
import type { Pen } from '../../../paper/pen.ts';
import type { Style } from '../../../paper/typesetter.ts';
import { picture } from './pictures.ts';

export const NIGHT = '#141c3c';
const SKY = '#2c3b72';
export const BRASS = '#e0b765';
export const TARNISH = '#9a7830';
export const CREAM = '#fdf3dc';
export const WINE = '#7a1f2b';

const SKYLINE_SHAPE = 900 / 140;

export const MIDDLE = { align: 'centre', isMiddle: true } as const;

export const brassOf = (pen: Pen): string => pen.over(TARNISH, BRASS);

/** For words on the night, which is white paper when saving ink. */
export const lit = (pen: Pen, style: Style): Style => ({
  ...MIDDLE,
  colour: pen.over(NIGHT, CREAM),
  ...style,
});

/** The sky, with distant towers along its foot. */
export function drawSky(pen: Pen, sky: Box, seed: number): void {
  if (pen.isSavingInk) return;
  const height = Math.max(sky.width / SKYLINE_SHAPE, sky.height * 0.75);
  const towers = { ...strip(sky, sky.height - height), width: height * SKYLINE_SHAPE };
  pen.rectangle(sky, { fill: SKY });
  pen.within(sky, 0, () => pen.picture(picture('skyline', { seed }), towers));
}
