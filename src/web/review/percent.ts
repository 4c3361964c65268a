export const percentIn = (language: string, share: number, decimals = 0): string =>
  share.toLocaleString(language, {
    style: 'percent',
    minimumFractionDigits: decimals,
    maximumFractionDigits: decimals,
  });
