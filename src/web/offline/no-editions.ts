/**
 * The browser's build has this in place of a game's `edition/read.ts`. No page is handed an edition
 * to check, and Zod is large and tries `eval`, which the content security policy reports.
 */
export const readEdition = undefined;
