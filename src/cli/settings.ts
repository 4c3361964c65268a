import { Option } from 'commander';

/** A flag that has a variable too: `--public-url` has `PARLOUR_PUBLIC_URL`. */
export function setting(flags: string, description: string): Option {
  const option = new Option(flags, description);
  return option.env(`PARLOUR_${option.name().toUpperCase().replaceAll('-', '_')}`);
}

export interface StorageFlags {
  readonly data: string;
  readonly databaseUrl?: string | undefined;
}

export const dataSetting = (): Option =>
  setting('--data <dir>', 'the folder for the SQLite database').default('parlour-data');

export const databaseUrlSetting = (description: string): Option =>
  setting('--database-url <url>', description);
