export const INK = '#0b0e18';
export const BRASS = '#e0b765';
export const CREAM = '#fdf3dc';
