export default {
  log: {
    roll: '{{name}} rolls {{dice}}.',
    climb: '{{name}} climbs column {{column}} to space {{to}} of {{top}}.',
    summit: '{{name}} reaches the top of column {{column}}.',
    bust_one: '{{name}} busts and loses {{count}} space.',
    bust_other: '{{name}} busts and loses {{count}} spaces.',
    bustAtOnce: '{{name}} busts on the first roll.',
    stop_one: '{{name}} stops and banks {{count}} space.',
    stop_other: '{{name}} stops and banks {{count}} spaces.',
    claim: '{{name}} claims column {{column}}.',
    win_one: '{{name}} wins in {{count}} turn.',
    win_other: '{{name}} wins in {{count}} turns.',
  },
};
