import type { ReactNode } from 'react';
import type { EditorProps } from '../../../ui/workshop/bench.ts';
import { freshId, itemIn } from '../../../ui/workshop/collection.ts';
import { Held } from '../../../ui/workshop/Held.tsx';
import { NewPiece, Piece } from '../../../ui/workshop/Piece.tsx';
import { NumberRow, SwitchRow } from '../../../ui/workshop/rows.tsx';
import { useSpread } from '../../../ui/workshop/use-spread.ts';
import { Boss } from '../board/art/Boss.tsx';
import { ItemIcon } from '../board/art/goods.tsx';
import { demandFor } from '../board/describe.ts';
import { Items } from '../board/Items.tsx';
import { amountsOf } from '../board/transfers.ts';
import { LIMITS } from '../edition/limits.ts';
import { ORIGINAL } from '../edition/original.ts';
import type { Demand, Edition } from '../edition/types.ts';
import { GOODS } from '../goods.ts';
import { askingRange, canAdd, canRemove, NEW_DEMAND } from './edits.ts';
import { useWords } from './use-words.ts';
import '../board/demands.css';
import '../board/items.css';
import './editors.css';

export function DemandsEditor({ edition, onChange }: EditorProps<Edition>): ReactNode {
  const t = useWords();
  const { all, held, hold, isIn, isChanged, setIn, put, discard } = useSpread(
    ORIGINAL.demands,
    edition.demands,
    (demands) => onChange({ ...edition, demands }),
  );
  const canSwitch = (id: string): boolean => (isIn(id) ? canRemove(edition) : canAdd(edition));

  function add(): void {
    const { id } = freshId(all);
    put(id, NEW_DEMAND);
    hold(id);
  }

  return (
    <div className="ws-scroll">
      <h2 className="gd-bench-title">
        <Boss />
        {t('wants.count', { count: Object.keys(edition.demands).length })}
      </h2>
      <ul className="ws-spread gd-spread">
        {Object.entries(all).map(([id, demand]) => (
          <Piece
            key={id}
            label={t(demandFor(demand, undefined))}
            isChanged={isChanged(id)}
            stamp={isIn(id) ? undefined : t('wants.out')}
            onOpen={() => hold(id)}
          >
            <DemandFace demand={demand} />
          </Piece>
        ))}
        {canAdd(edition) && <NewPiece label={t('wants.new')} onClick={add} />}
      </ul>
      {held && (
        <Held
          title={t('wants.title')}
          piece={<DemandFace demand={all[held]!} />}
          onClose={() => hold(undefined)}
          onDiscard={discard}
        >
          <SwitchRow
            label={t('wants.in')}
            isOn={isIn(held)}
            onChange={canSwitch(held) ? (isWanted) => setIn(held, isWanted) : undefined}
          />
          {isIn(held) && (
            <DemandForm
              demand={all[held]!}
              original={itemIn(ORIGINAL.demands, held)}
              onChange={(demand) => put(held, demand)}
            />
          )}
        </Held>
      )}
    </div>
  );
}

function DemandFace({ demand }: { demand: Demand }): ReactNode {
  return (
    <div className="gd-face" aria-hidden>
      <div className="gd-demand">
        <b className="gd-demand-points">{demand.points}</b>
        <span className="gd-demand-cost">
          <Items amounts={amountsOf(demand)} />
        </span>
      </div>
    </div>
  );
}

interface DemandFormProps {
  demand: Demand;
  original: Demand | undefined;
  onChange: (demand: Demand) => void;
}

function DemandForm({ demand, original, onChange }: DemandFormProps): ReactNode {
  const t = useWords();
  return (
    <>
      <NumberRow
        picture={<ItemIcon item="points" />}
        label={t('wants.points')}
        value={demand.points}
        range={LIMITS.points}
        original={original?.points}
        onChange={(points) => onChange({ ...demand, points })}
      />
      {GOODS.map((good) => (
        <NumberRow
          key={good}
          picture={<ItemIcon item={good} />}
          label={t(`goods.${good}`)}
          value={demand.loot[good]}
          range={askingRange(demand, demand.loot[good], LIMITS.goods)}
          original={original?.loot[good]}
          onChange={(count) => onChange({ ...demand, loot: { ...demand.loot, [good]: count } })}
        />
      ))}
      <NumberRow
        picture={<ItemIcon item="cash" />}
        label={t('wants.cash')}
        value={demand.cash}
        range={askingRange(demand, demand.cash, LIMITS.cash)}
        original={original?.cash}
        onChange={(cash) => onChange({ ...demand, cash })}
      />
    </>
  );
}
