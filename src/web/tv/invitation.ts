import { inviteOrigin, type Addresses } from '../lobby/invite-origin.ts';
import { useFetched } from '../use-fetched.ts';
import { useRoomCode } from './use-room-code.ts';

export interface Invitation {
  readonly link: string;
  /** Where the code is typed. */
  readonly joinPage: string;
  readonly code: string | undefined;
}

/** The ways to a table, once they are known. `null` if no other device can reach the server. */
export function useInvitation(id: string): Invitation | null | undefined {
  const addresses = useFetched<Addresses>('/addresses');
  const code = useRoomCode(id);
  const origin = addresses && inviteOrigin(addresses, location);
  if (origin === null || origin === undefined) return origin;
  return { link: `${origin}/t/${id}`, joinPage: `${origin}/join`, code };
}
