import { InvalidArgumentError, type Command } from 'commander';

export const wholeNumber =
  (min: number, max: number) =>
  (text: string): number => {
    const value = /^\s*\d+\s*$/.test(text) ? Number(text) : NaN;
    if (value >= min && value <= max) return value;
    throw new InvalidArgumentError(`Give a whole number from ${min} to ${max}.`);
  };

/** Collects a repeated `KEY=VALUE` flag. */
export function keyValues(text: string, earlier: Record<string, string> = {}): typeof earlier {
  const [, key, value] = /^([^=]+)=(.*)$/s.exec(text) ?? [];
  if (key === undefined || value === undefined) throw new InvalidArgumentError('Write KEY=VALUE.');
  if (Object.hasOwn(earlier, key)) throw new InvalidArgumentError('That option is given twice.');
  return { ...earlier, [key]: value };
}

/** Splits at commas, but not at those in quotes, which a bot's command may need. */
export function commaList(text: string): string[] {
  const items = [''];
  for (const [piece] of text.matchAll(/"[^"]*"|'[^']*'|./gs)) {
    if (piece === ',') items.push('');
    else items[items.length - 1] += piece;
  }
  if (items.some((item) => item.trim() === '')) throw new InvalidArgumentError('A name is empty.');
  return items.map((item) => item.trim());
}

/** In `--records --json`, Commander would take the second flag for the first one's value. */
export function checkValues(command: Command): void {
  for (const option of command.options) {
    const value: unknown = command.getOptionValue(option.attributeName());
    if (typeof value === 'string' && /^(--|$)/.test(value)) {
      command.error(`error: option '${option.flags}' needs a value`);
    }
  }
}
