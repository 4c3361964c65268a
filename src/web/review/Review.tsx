import { clsx } from 'clsx';
import { useEffect, useState, type ReactNode } from 'react';
import type { Seat } from '../../engine/game.ts';
import type { Verdict } from '../../lab/review/review.ts';
import { announce } from '../../ui/Announcements.tsx';
import { Icon } from '../../ui/Icon.tsx';
import { usePageTitle } from '../me/title.ts';
import type { Recording } from '../replay/recording.ts';
import { ReplayBar } from '../replay/ReplayBar.tsx';
import { ReplayDialogs } from '../replay/ReplayDialogs.tsx';
import { Stage } from '../replay/Stage.tsx';
import { useProjector } from '../replay/use-projector.ts';
import { useViewing } from '../replay/use-viewing.ts';
import type { Reel } from '../replay/viewing.ts';
import { ChanceGraph, Standings } from './ChanceGraph.tsx';
import { InTurns, SideBySide, type Parts } from './Layouts.tsx';
import { PracticeBar, WayOn } from './PracticeBar.tsx';
import { PracticeNote } from './PracticeNote.tsx';
import { Report } from './Report.tsx';
import { usePractice } from './use-practice.ts';
import { useReview } from './use-review.ts';
import { useSideBySide } from './use-side-by-side.ts';
import { useWording } from './use-wording.ts';
import { VerdictNote } from './VerdictNote.tsx';
import { Waiting } from './Waiting.tsx';
import './review.css';

/** The viewer's seat, or else the first person's. */
function firstSeatIn({ seats }: Recording): Seat {
  const first = seats.find(({ you }) => you) ?? seats.find(({ bot }) => !bot) ?? seats[0]!;
  return seats.indexOf(first) + 1;
}

/** A replay with the coach's report: beside it where there is room, and otherwise in turns. */
export default function Review(reel: Reel): ReactNode {
  const reviewing = useReview(reel.recording);
  const { review } = reviewing;
  const [projector, projection] = useProjector(reel);
  const [practice, begin] = usePractice(reel, projector, projection, review);
  const viewing = useViewing(reel, projector, practice?.projection ?? projection);
  const { t, coach } = useWording(viewing);
  const [seat, setSeat] = useState(firstSeatIn(reel.recording));
  const isSideBySide = useSideBySide();
  usePageTitle(`${t('title')} · ${t('title', { ns: reel.board.game.id })}`);
  const news = review && t('ready');
  useEffect(() => void (news && announce(news)), [news]);

  function onTry(verdict: Verdict): void {
    setSeat(verdict.seat);
    begin(verdict);
  }

  const parts: Parts = {
    viewing,
    isTrying: practice !== undefined,
    isReady: review !== undefined,
    stage: <Stage {...viewing} asking={practice && { ...practice, key: practice.verdict.index }} />,
    note: practice ? (
      <PracticeNote key={practice.verdict.index} {...{ viewing, practice }}>
        {isSideBySide && <WayOn {...practice} />}
      </PracticeNote>
    ) : (
      review && <VerdictNote {...{ viewing, review, onTry }} />
    ),
    graph: <ChanceGraph {...{ viewing, review, seat }} />,
    standings: <Standings {...{ viewing, review, seat }} />,
    caveat: review?.caveat && (
      <p className="review-caveat">
        <Icon name="warning" />
        {coach(review.caveat)}
      </p>
    ),
    report: review ? (
      <Report {...{ viewing, review, seat, onTry }} trying={practice?.verdict} onSeat={setSeat} />
    ) : (
      <Waiting {...reviewing} viewing={viewing} />
    ),
  };

  return (
    <div className={clsx('table-page review-page', isSideBySide && 'review-beside')}>
      {practice ? (
        <PracticeBar {...{ viewing, practice }}>
          {!isSideBySide && <WayOn {...practice} />}
        </PracticeBar>
      ) : (
        <ReplayBar {...viewing} name={t('title')} />
      )}
      {isSideBySide ? <SideBySide {...parts} /> : <InTurns {...parts} />}
      <ReplayDialogs {...viewing} />
    </div>
  );
}
