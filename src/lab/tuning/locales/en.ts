export default {
  tuning: {
    searching: 'Searching in {{games}}, with the seed {{seed}}…',
    confirming: 'Confirming in {{games}} for each edition…',
    changed_one: 'After {{games}}, the tuner changed {{count}} ability.',
    changed_other: 'After {{games}}, the tuner changed {{count}} abilities.',
    unchanged: 'After {{games}}, the tuner knew of no change that would help.',
    unconfirmed: 'It was stopped early. This is its best so far, and no fresh games confirm it.',
    rates: 'Win rates in fresh games, with 95% intervals:',
    inside: 'Of the {{all}} characters that played, {{inside}} won between {{low}} and {{high}}.',
    outside: 'Outside that: {{names, list}}.',
    unsure_one: 'The games were too few to be sure of {{count}} character, marked “?”.',
    unsure_other: 'The games were too few to be sure of {{count}} characters, marked “?”.',
    saved: 'The tuned edition is in {{file}}.',
  },
};
