import { useLocation } from 'wouter';

/** What a table's page finds in `history.state`. */
export interface Arrival {
  /** The page starts the game once it is watching, so that a bot's first turn is not missed. */
  readonly start?: boolean;
  /** On a phone, the lobby leads with the invite. */
  readonly inviting?: boolean;
  /** The lobby leads with adding people on this device. */
  readonly sharing?: boolean;
}

export const arrival = (): Arrival => (history.state as Arrival | null) ?? {};

export function useGoToTable(): (id: string, arrival?: Arrival) => void {
  const [, navigate] = useLocation();
  return (id, state) => navigate(`/t/${id}`, { state });
}
