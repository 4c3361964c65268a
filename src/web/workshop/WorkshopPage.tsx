import { use, type ReactNode } from 'react';
import { SHELF } from '../../games/boards.ts';
import type { ShelfItem } from '../../ui/shelf.ts';
import { DeadEnd } from '../frame/DeadEnd.tsx';
import { BenchScreen } from './BenchScreen.tsx';
import { Doorway } from './Doorway.tsx';
import { workbenchOf } from './workbench.ts';
import '../../ui/workshop/layouts.css';
import './mat.css';

export default function WorkshopPage({ id }: { id?: string }): ReactNode {
  if (id === undefined) return <Doorway />;
  const game = SHELF.find((one) => one.id === id);
  return game?.loadBench ? <GameWorkshop key={id} game={game} /> : <DeadEnd code="no-such-page" />;
}

function GameWorkshop({ game }: { game: ShelfItem }): ReactNode {
  const workbench = use(workbenchOf(game));
  return workbench ? <BenchScreen workbench={workbench} /> : <DeadEnd code="workshop-offline" />;
}
