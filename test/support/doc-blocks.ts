import { readFileSync } from 'node:fs';

/** The fenced blocks in one language on a page of the docs. */
export const blocksIn = (page: string, language: string): string[] =>
  [...readFileSync(`docs/${page}`, 'utf8').matchAll(/^```(\w*)\n(.*?)^```$/gms)]
    .filter((block) => block[1] === language)
    .map((block) => block[2]);
