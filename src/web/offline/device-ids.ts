/** The id of a table that this device runs begins with this. The server's never do. */
export const DEVICE_PREFIX = 'here-';

/** Whoever holds the device, at all its tables. It is stored, as is the database's name. */
export const DEVICE_GUEST = 'here';

export const DATABASE = 'parlour';

export const isOnDevice = (id: string): boolean => id.startsWith(DEVICE_PREFIX);
