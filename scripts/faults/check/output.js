/** Tokens, the dice's secrets and the database's password are all such words. */
const LONG_WORD = /[\w-]{32,}/g;

/** Returns the findings in what nodes have printed. They quote no secret. */
export function checkOutput(nodes, secrets) {
  return nodes.flatMap(({ name, output }) => {
    const words = [...new Set(output.match(LONG_WORD))].join(' ');
    const leaked = secrets.filter((secret) => words.includes(secret));
    if (leaked.length === 0) return [];
    const line = output.split('\n').find((text) => text.includes(leaked[0]));
    const shown = leaked.reduce((text, secret) => text.replaceAll(secret, '<SECRET>'), line);
    return { check: 'secret', evidence: `${name} printed ${leaked.length}, as in: ${shown}` };
  });
}
