import type { App, Context } from '../routes/context.ts';

export function addRoomCodes(_app: App, _context: Context): void {}
