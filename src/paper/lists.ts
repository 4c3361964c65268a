export const copies = <Thing>(count: number, thing: Thing): Thing[] =>
  Array.from({ length: count }, () => thing);

export const batches = <Thing>(things: readonly Thing[], size: number): Thing[][] =>
  Array.from({ length: Math.ceil(things.length / size) }, (_, index) =>
    things.slice(index * size, (index + 1) * size),
  );
