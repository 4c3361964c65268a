/** What a tally's rows are called. Those who count and those who read the counts share these. */
export const ID = {
  loops: 'loops',
  stalls: 'stalls',
  turns: 'turns',
  questions: 'questions',
  choices: 'choices',
  leadChanges: 'leadChanges',
  comebacks: 'comebacks',
  balance: 'balance',
  length: (turns: number | '') => `length/${turns}`,
  leader: (percent: number) => `leader/${percent}`,
  order: (place: number) => `order/${place}`,
  bots: (side: number) => `bots/${side}`,
  part: (id: string) => `part/${id}`,
  spot: (id: string) => `spot/${id}`,
  topic: (topic: string, id: string) => `topic/${topic}/${id}`,
  character: (id: string) => `character/${id}`,
  worth: (id: string) => `worth/${id}`,
  pair: (id: string, mate: string) => `pair/${id}/${mate}`,
  matchup: (id: string, rival: string) => `matchup/${id}/${rival}`,
} as const;

/** How far into a game, in percent, the lab looks at who leads. */
export const STAGES: readonly number[] = [10, 20, 30, 40, 50, 60, 70, 80, 90];
