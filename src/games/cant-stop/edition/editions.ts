import type { Editions } from '../../../engine/editions/editions.ts';
import {
  anyOf,
  checked,
  editionName,
  formatOf,
  object,
  whole,
} from '../../../engine/editions/fields.ts';
import { mapValues, merged } from '../../../engine/editions/merge.ts';
import { catalogue } from './catalogue.ts';
import { differences } from './differences.ts';
import { LIMITS } from './limits.ts';
import { ORIGINAL } from './original.ts';
import { EDITION_FORMAT, type Edition } from './types.ts';

const heights = mapValues(ORIGINAL.heights, () => whole(LIMITS.height));

const schema = object({
  format: formatOf(EDITION_FORMAT),
  name: editionName.optional(),
  heights: object(heights),
});

export const editions: Editions<Edition> = {
  game: 'cant-stop',
  original: ORIGINAL,
  shipped: {},
  read: (given) => checked(schema, given) as Edition,
  settings: {
    heights: anyOf(heights).describe(
      `How many spaces each column has, from ${LIMITS.height.join(' to ')}.`,
    ),
  },
  apply: merged,
  spell: (edition) => ({ heights: edition.heights }),
  differences,
  catalogue,
};
