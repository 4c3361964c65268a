import type { Server } from 'socket.io';
import type { App, Context } from '../routes/context.ts';

export function addTalk(_app: App, _context: Context, _io: Server): void {}
