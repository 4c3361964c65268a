import { schema } from '@colyseus/schema';

export const ROOM = 'cant-stop';

/** The maps go by column. */
export const Climber = schema({ banked: { map: 'uint8' } }, 'Climber');

export const Board = schema(
  {
    climbers: [Climber],
    runners: { map: 'uint8' },
    claimed: { map: 'uint8' },
    dice: ['uint8'],
    seat: 'uint8',
    phase: 'string',
  },
  'Board',
);
