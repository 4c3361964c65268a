export default {
  coach: {
    alone:
      'In a solo game, winning means finishing in fewer turns than the expert would. The chances are rough.',
    untrained: 'The coach was not trained for this edition, so its chances are only a rough guide.',
    bothCaveats: '{{alone}} {{untrained}}',
    climbTwice: 'Climb {{first}} twice',
    roll: {
      free: 'no roll can bust',
      little: '{{safe, number}}% safe, and little to lose',
      threat: '{{safe, number}}% safe, and {{name}} is too near a win for you to hold back',
      nearTop: '{{safe, number}}% safe, and column {{column}} is one step from the top',
      odds_one: '{{safe, number}}% safe, good enough to risk {{count}} space',
      odds_other: '{{safe, number}}% safe, good enough to risk {{count}} spaces',
      bold_one: 'only {{safe, number}}% safe, but banking {{count}} space gets you less',
      bold_other: 'only {{safe, number}}% safe, but banking {{count}} spaces gets you less',
    },
    stop: {
      wins: 'it wins the game',
      claims_one: 'it claims column {{columns, list}}, which {{risk, number}}% of rolls would lose',
      claims_other:
        'it claims columns {{columns, list}}, which {{risk, number}}% of rolls would lose',
      risk_one: '{{risk, number}}% of rolls bust, too many even with {{count}} space at stake',
      risk_other: '{{risk, number}}% of rolls bust, too many with {{count}} spaces at stake',
    },
    climb: {
      wins: 'then stopping wins the game',
      close: 'a close call, and the next best is nearly as good',
      summit: 'it reaches the top of column {{column}}',
      spare_one: 'it keeps a climber free',
      spare_other: 'it keeps {{count}} climbers free',
      safer: 'your next roll is {{safe, number}}% safe, rather than {{otherSafe, number}}%',
      nearer: 'it brings column {{column}} nearest to a claim, at {{space}} of {{top}}',
      further: 'it gains the most, as a share of each column’s height',
      later: 'it leaves you better placed for the rolls to come',
    },
  },
};
