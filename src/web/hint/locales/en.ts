export default {
  hint: 'Hint',
  ask: 'Ask the coach for a hint',
  notNow: 'Hints are for when you have a choice to make',
  thinking: 'The coach is thinking…',
  retry: 'Try again',
  lead: '{{move}}: ',
  mix: 'The best play is a mix, so any of these is fine.',
  share: '{{percent, number}}%',
  others_one: 'One more',
  others_other: '{{count}} more',
  setting: {
    title: 'Hints',
    off: 'Off',
    on: 'Allowed',
    aboutOff: 'Nobody may ask the coach while people play each other.',
    aboutOn: 'Anyone may ask the coach. The result says who did, and how often.',
  },
};
