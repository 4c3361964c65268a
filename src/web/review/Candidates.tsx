import type { ReactNode } from 'react';
import type { Candidate } from '../../engine/advice.ts';
import type { Verdict } from '../../lab/review/review.ts';
import { Spoken } from '../../ui/Spoken.tsx';
import { Badge } from './Badge.tsx';
import { ratingOf } from './findings.ts';
import type { Wording } from './use-wording.ts';

const LEADERS = 3;

interface CandidatesProps {
  verdict: Verdict;
  tried: Candidate | undefined;
  words: Wording;
}

/** The best few moves, the one that was played and the one just tried, with their chances. */
export function Candidates({ verdict, tried, words }: CandidatesProps): ReactNode {
  const { t, coach, loss } = words;
  // The parts of a mix have their bars already.
  const leaders = verdict.isMix ? 1 : LEADERS;
  const shown = verdict.candidates.filter(
    (candidate, rank) => rank < leaders || candidate === tried || candidate.move === verdict.played,
  );
  return (
    <table className="candidates">
      <thead>
        <tr>
          <th scope="col">{t('candidates.move')}</th>
          <th scope="col">{t('candidates.chance')}</th>
        </tr>
      </thead>
      <tbody>
        {shown.map((candidate) => (
          <tr key={candidate.move}>
            <th scope="row">
              <span>
                <Spoken text={words.rating(verdict, candidate)}>
                  <Badge rating={ratingOf(verdict, candidate)} />
                </Spoken>
                <span>
                  {coach(candidate.name)}{' '}
                  {candidate.move === verdict.played && <small>{t('candidates.played')}</small>}
                </span>
              </span>
            </th>
            <td>{loss(candidate.chance)}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}
