export default {
  coach: {
    caveat:
      'These chances are rough. They rest on a guess at everyone’s secret choices, and other guesses can be just as sound.',
    untrained: 'The coach was not trained for this edition, so its chances are only a rough guide.',
    noHope: 'the game looks lost whatever you do',
    move: {
      visit: 'Rob {{places, list}}',
      patrol: 'Patrol {{places, list}}',
      talk: 'Talk',
      silent: 'Stay silent',
      bribe: 'Pay the ${{bribe}} bribe',
      deliver: 'Deliver {{items, list}}',
      keep: 'Keep your loot',
    },
    what: {
      crate: 'a crate',
      art: 'art',
      jewel: 'a jewel',
      gin: 'gin',
      cash: 'the ${{cash}}',
      haul: 'the haul',
      trade: 'one trade after it',
    },
    gain: {
      wins: '{{what}} completes a winning demand',
      completes: '{{what}} completes a {{points}}-point demand',
      nears: '{{what}} brings a {{points}}-point demand closer',
      cash: '${{cash}} is lying there',
      stock: '{{what}} may suit a later demand',
    },
    visit: {
      company:
        '{{percent, number}}% likely to have company there, and then the cop must question you first',
      bribe:
        '{{percent, number}}% likely to have company there, and then a bribe can save your loot',
      safe: '{{percent, number}}% free of the cop, and {{gain}}',
      risky: '{{percent, number}}% risk of the cop, but {{gain}}',
      nothingToLose: 'you have no loot to lose, and {{gain}}',
    },
    patrol: {
      threat: '{{name}} could win the game {{at}}',
      loot_one: '{{percent, number}}% likely to meet {{name}}, who carries {{count}} good',
      loot_other: '{{percent, number}}% likely to meet {{name}}, who carries {{count}} goods',
      spoil: 'no loot is heading there, but it’s {{percent, number}}% likely to meet a gangster',
    },
    talk: {
      alone: '{{percent, number}}% likely that you’re the only talker, and loot alone',
      anyway:
        '{{percent, number}}% likely that another talks, and your silence could let them go free',
    },
    silent: {
      bribers: '{{percent, number}}% likely that the rest bribe, and then only silence loots',
      shared:
        '{{percent, number}}% likely that nobody talks, so you loot and the cop seizes nothing',
      anyway: '{{percent, number}}% likely that another talks, and talking back only helps the cop',
    },
    bribe: {
      saves:
        '{{percent, number}}% likely that another talks, and only a bribe then saves your loot',
      escapes:
        '{{percent, number}}% likely that another talks, and a bribe leaves one less to blame',
    },
    toSell: 'you can sell it at once for ${{cash}}',
    safeCash: 'cash can’t be seized, and loot can',
    ready: 'you can already pay for a {{points}}-point demand',
    noBargain: 'nothing here is worth its price to you',
    deliver: {
      wins: 'that wins the game',
      first_one: '{{name}} could take that {{points}} point if you don’t',
      first: '{{name}} could take these {{points}} points if you don’t',
      safe_one: '{{points}} point can’t be seized, and loot can',
      safe: '{{points}} points can’t be seized, and loot can',
    },
    keep: {
      threat: 'a new demand could let {{name}} win',
      bigger: 'you are close to a {{points}}-point demand',
      later_one: 'it’s worth more for later demands than {{points}} point now',
      later: 'it’s worth more for later demands than {{points}} points now',
    },
  },
};
