export default {
  asGiven: '{{text}}',
  inTopic: '{{topic}}: {{name}}',
  record: 'Record',
  count: {
    games_one: '{{count, number}} game',
    games_other: '{{count, number}} games',
    more: '{{count}} more',
  },
  figure: { ranged: '{{value}} ({{low}}–{{high}})', points: '{{points}} points' },
  about: {
    kicker: 'Lab report',
    against: '{{edition}}, compared with: {{other}}',
    played_one: '{{games}} for {{count}} player. Bots: {{bots, list}}. Seed: {{seed}}.',
    played_other: '{{games}} for {{count}} players. Bots: {{bots, list}}. Seed: {{seed}}.',
    withOptions: '{{played}} Options: {{options, list}}.',
    stopped: {
      interrupted: 'Stopped early: this report covers {{games}} of {{planned}}.',
      stalls: 'So many games stall that the lab stopped after {{games}} of {{planned}}.',
      otherStalls:
        'So many games of the other edition stall that the lab stopped after {{games}} of {{planned}}.',
    },
    untrained:
      'The {{bot}} bot was trained on the original edition only, so it may misjudge this one.',
  },
  written: {
    out: 'The report is in {{file}}',
    csv: 'The numbers are in {{file}}',
    records: 'Any records are in {{file}}',
  },
  questions: {
    broken: 'Is anything broken?',
    fair: 'Is it fair?',
    fun: 'Is it fun?',
    change: 'Did my change help?',
  },
  broken: {
    loops: 'Play runs into a loop in {{rate}} of games. {{cause}}',
    stalls: 'Play stalls without a winner in {{rate}} of games.',
    ends: 'No loop and no stall in {{games}}, so at most 1 game in {{oneIn}} has one.',
    endsSoFar: 'No loop and no stall in {{games}}, which is too few to rule them out.',
    never: '{{name}} never comes into play: not once in {{games}} where it could.',
    moreNever_one: '{{count}} more never comes into play.',
    moreNever_other: '{{count}} more never come into play.',
    unseen:
      'Not yet seen in play: {{names, list}}. That may be chance, and about {{needed}} would tell.',
  },
  fair: {
    order: {
      uneven: 'Turn order matters. {{name}} wins {{rate}} of games, where {{even}} would be even.',
      even: 'Turn order is fair: every side is within {{points}} points of an even share.',
      unsure:
        'Turn order shows no effect yet. It takes about {{needed}} to find one of {{points}} points.',
    },
    characters: {
      even: 'The characters are balanced: each is within {{points}} points of an even share.',
      unsure:
        'No character is clearly too strong or too weak. It takes about {{needed}} to find one that is {{points}} points off.',
    },
    strong: '{{name}} is too strong: its team wins {{rate}} of games.',
    weak: '{{name}} is too weak: its team wins {{rate}} of games.',
    moreUneven: 'Also more than {{points}} points from even: {{names, list}}.',
    dragged:
      'Games against {{name}} may be all that puts these off even: {{names, list}}. Mend {{name}} first.',
    unplayed: 'In no finished game, and so not measured: {{names, list}}.',
    adds: '{{name}} adds {{points}} points to its team’s chances, compared with a blank character.',
    costs:
      '{{name}} takes {{points}} points off its team’s chances: a blank character does better.',
    noWorth: 'No character can be told from a blank one yet. That takes more games.',
    pair: '{{first}} and {{second}} together win {{rate}} of games, where their own strengths predict {{expected}}.',
    matchup:
      '{{first}} wins {{rate}} of games against {{second}}, where their own strengths predict {{expected}}.',
  },
  fun: {
    length: 'A typical game takes {{median}}, and nine in ten are over within {{ninetieth}}.',
    finishedLength:
      'Of the games that finish, a typical one takes {{median}}, and nine in ten are over within {{ninetieth}}.',
    questions:
      'Each {{turn}} asks {{questions}} questions, and {{choices}} of them have more than one answer.',
    choices: 'Each {{turn}} asks {{questions}} questions, all with more than one answer.',
    lead: 'The lead changes {{changes}} times a game, and {{rate}} of winners were behind halfway.',
  },
  change: {
    same: 'The two editions are the same game, and nothing differs.',
    nothing:
      'None of {{count}} figures differs by more than chance would explain in {{games}}. Four times the games would show a change half the size.',
    tooFew: 'There are too few games to compare the editions.',
    balance: {
      better: 'The balance is better. {{figures}}',
      worse: 'The balance is worse. {{figures}}',
      unsure: 'The balance is not clearly better or worse. {{figures}}',
      figures:
        'A win rate’s typical distance from even went from {{before}} to {{after}} ({{difference}}).',
    },
    added: 'Worse. {{name}} is new, and its team wins {{rate}} of games.',
    moved: '{{name}}: from {{before}} to {{after}} ({{difference}}).',
    better: 'Better. {{name}}: from {{before}} to {{after}} ({{difference}}).',
    worse: 'Worse. {{name}}: from {{before}} to {{after}} ({{difference}}).',
    more_one: '{{count}} more figure has changed.',
    more_other: '{{count}} more figures have changed.',
    winRate: '{{name}}’s win rate',
    acting: 'Games where {{name}} comes into play',
  },
  measures: {
    balance: 'Typical points from an even win rate',
    loops: 'Games with a loop',
    stalls: 'Games that stall',
    turns: 'Mean length',
    median: 'Median length',
    ninetieth: '90th percentile of length',
    questions: 'Questions a $t(lab.turn)',
    choices: 'Real choices a $t(lab.turn)',
    leadChanges: 'Lead changes a game',
    comebacks: 'Comebacks',
  },
  endings: { title: 'Loops and stalls' },
  order: {
    title: 'Turn order',
    about:
      'How often each side wins. The shaded band is within {{points}} points of an even {{even}}.',
  },
  lineUps: {
    title: 'The bots',
    about: 'How often each side’s bots win. They move round the table from game to game.',
  },
  winRates: {
    title: 'Each character’s win rate',
    about:
      'How often its team wins. The shaded band is within {{points}} points of an even {{even}}, and a filled dot is further from even than chance would explain.',
  },
  worths: {
    title: 'Worth against a blank',
    about:
      'The points that a character adds to its team’s chances when the rivals have one with no abilities in its place. Each deal is replayed on the same dice with the seats swapped: {{games}} besides the others.',
  },
  pairs: {
    title: 'Pairs',
    about:
      'Team-mates who do better (orange) or worse (blue) than their own strengths predict. Only a square with a sign is beyond chance.',
    name: '{{first}} with {{second}}',
  },
  matchups: {
    title: 'Matchups',
    about:
      'Where the row’s team does better (orange) or worse (blue) against the column’s than their own strengths predict. Only a square with a sign is beyond chance.',
    name: '{{first}} against {{second}}',
  },
  lengths: {
    title: 'How long a game lasts',
    about: 'The share of finished games at each length.',
    median: 'Median',
  },
  leaders: {
    title: 'Does the leader win?',
    about:
      'How often the side in front goes on to win. The longer it stays near the dashed line, the longer the game stays open.',
    axis: 'How far into the game',
    name: 'The leader at {{percent}}% wins',
  },
  landings: { most: '{{most}} a game' },
  changes: {
    details: 'How often things come into play',
    edits: { title: 'What this edition changes', about: 'Compared with: {{other}}.' },
    game: {
      title: 'The game as a whole',
      about:
        'Both editions played the same seeds. Shares differ in points, and a coloured difference is beyond chance.',
    },
    winRates: {
      title: 'Win rates',
      about: 'The change in points. A filled dot is beyond chance.',
    },
  },
  table: {
    show: 'The numbers',
    showFurthest: 'Those furthest from the prediction',
    showExtremes: 'The most and the least',
    character: 'Character',
    games: 'Games',
    winRate: 'Win rate',
    worth: 'Points added',
    expected: 'Predicted',
    place: 'Place',
    aGame: 'Times a game',
    measure: 'Measure',
    before: 'Before',
    after: 'Now',
    difference: 'Change',
  },
  method: {
    title: 'How to read this',
    bots: 'Bots played these games. People play otherwise, so take a finding as something to watch for at your table.',
    intervals:
      'A range in brackets, a ± and the line through a dot are 95% intervals. Points are percentage points. Win rates and lengths leave out games that stalled.',
    chance:
      'This report makes {{count, number}} comparisons, and some will look odd by luck. It flags only what stands out among them all (Holm’s method), so at most 1 report in {{oneIn}} raises a false alarm.',
    never:
      'Something is said never to come into play only when the games show that it does so in fewer than 1 game in {{oneIn}}.',
    records:
      'A record is one game, move by move. Open it on Parlour’s replay page, or with “parlour replay”.',
  },
};
