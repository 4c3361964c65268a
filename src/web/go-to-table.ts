import { useLocation } from 'wouter';

/** What a table's page finds in `history.state`. */
export interface Arrival {
  /** The page starts the game once it is watching, so that a bot's first turn is not missed. */
  readonly start?: boolean;
}

export function useGoToTable(): (id: string, arrival?: Arrival) => void {
  const [, navigate] = useLocation();
  return (id, arrival) => navigate(`/t/${id}`, { state: arrival });
}
