import type { Good, Location, Options, View } from './types.ts';

const SOURCES: readonly (readonly Good[])[] = [['crate'], ['art'], ['jewel'], ['gin']];
const FULL_CITY: typeof SOURCES = [...SOURCES, ['art', 'jewel'], ['crate', 'gin']];
const COMPACT_CITY: typeof SOURCES = [...SOURCES, SOURCES.flat()];

const cityOf = ({ compact }: Options): typeof SOURCES => (compact ? COMPACT_CITY : FULL_CITY);

export const locationsOf = (options: Options): Location[] =>
  cityOf(options).map((_, index) => index + 1);

export const goodsAt = (options: Options, location: Location): readonly Good[] =>
  cityOf(options)[location - 1]!;

export const isMarket = (location: Location): boolean => location > SOURCES.length;

export const isOpen = ({ options, closed }: View, location: Location): boolean =>
  location <= cityOf(options).length && !closed.includes(location);

export const openLocations = (view: View): Location[] =>
  locationsOf(view.options).filter((location) => isOpen(view, location));
