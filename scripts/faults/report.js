const SHOWN_OF_A_CHECK = 3;

function describeCheck(check, findings) {
  const found = findings.filter((finding) => finding.check === check);
  const lines = found
    .slice(0, SHOWN_OF_A_CHECK)
    .map(({ table, evidence }) => `  ${table ? `Table ${table}: ` : ''}${evidence}`);
  return [`Check "${check}" failed: ${found.length} found`, ...lines, ''];
}

export function describe({ seed, passed, seconds, counts, findings, histories }) {
  const names = Object.keys(counts).sort();
  const checks = [...new Set(findings.map(({ check }) => check))];
  return [
    ...names.map((name) => `${counts[name].toLocaleString('en').padStart(10)}  ${name}`),
    '',
    ...checks.flatMap((check) => describeCheck(check, findings)),
    ...(histories ? [`The tables' histories and the nodes' logs are in ${histories}`] : []),
    `${passed ? 'Passed' : 'Failed'} after ${seconds} s, with seed ${seed}.`,
  ].join('\n');
}
