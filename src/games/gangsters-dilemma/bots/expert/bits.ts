// The search keeps sets of seats, locations and demands as bits of a number.

export const bit = (member: number): number => 1 << member;

export const has = (set: number, member: number): boolean => (set & bit(member)) !== 0;

export const setOf = (members: readonly number[]): number =>
  members.reduce((set, member) => set | bit(member), 0);

export const lowestOf = (set: number): number => 31 - Math.clz32(set & -set);

export const withoutLowest = (set: number): number => set & (set - 1);

export function sizeOf(set: number): number {
  let size = 0;
  for (let rest = set; rest !== 0; rest = withoutLowest(rest)) size++;
  return size;
}
