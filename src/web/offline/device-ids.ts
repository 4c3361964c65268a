/** The id of a table that this device runs begins with this. The server's never do. */
export const DEVICE_PREFIX = 'here-';

export const isOnDevice = (id: string): boolean => id.startsWith(DEVICE_PREFIX);
