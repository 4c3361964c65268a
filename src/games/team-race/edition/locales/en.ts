export default {
  shippedEditions: {
    balanced: {
      title: 'Balanced edition',
      about: 'The same characters, with numbers tuned toward even chances.',
    },
  },
  shortage: {
    role: 'Each team needs a {{role}} character, which makes {{needs}}. It has {{has}}.',
    all: 'The table needs {{needs}} characters that are not Fun. It has {{has}}.',
  },
  differences: {
    startingHand_one: 'You are dealt {{count}} card, not {{was}}.',
    startingHand_other: 'You are dealt {{count}} cards, not {{was}}.',
    handLimit_one: 'Hands hold {{count}} card, not {{was}}.',
    handLimit_other: 'Hands hold {{count}} cards, not {{was}}.',
    actions_one: 'A turn has {{count}} action, not {{was}}.',
    actions_other: 'A turn has {{count}} actions, not {{was}}.',
    exactFinish: {
      on: 'The finish must be hit exactly: go too far, and you bounce back.',
      off: 'The finish needs no exact roll.',
    },
    shiftsResolve: {
      on: 'The square that a shift leads to resolves too.',
      off: 'Where a shift ends, nothing resolves.',
    },
    length: 'The track has {{count}} squares, not {{was}}. Squares named on cards scale with it.',
    width: 'A row has {{count}} squares, not {{was}}.',
    squares_one: 'Square {{squares, list}} has {{what}}.',
    squares_other: 'Squares {{squares, list}} have {{what}}.',
    noMarks: 'no question mark',
    shift: 'a shift of {{by}}',
    noShift: 'no shift',
    manyMarks:
      'The question marks differ on {{squares}} squares: {{now}} in all (before: {{was}}).',
    manyShifts:
      'The shifts differ on {{squares}} squares: {{forward}} forward and {{back}} back in all.',
    copies: '{{now}} × {{card}}',
    copiesNot: '{{now}} × {{card}} (not {{was}})',
    deck: 'The deck has {{things, list}}.',
    newCards: 'New in the deck: {{things, list}}.',
    droppedCards: 'Left out of the deck: {{things, list}}.',
    leftOut: 'Left out: {{things, list}}.',
    newcomer: 'New: {{name}}, a {{role}} character with {{titles, list}}.',
    blankNewcomer: 'New: {{name}}, a {{role}} character with no abilities.',
    renamed: '{{was}} is called {{name}}.',
    role: '{{name}} is a {{role}} character, not {{was}}.',
    look: '{{name}} looks like {{other}}.',
    ownLook: '{{name}} no longer borrows a mascot.',
    ability: '{{name}} · {{title}}: {{text}}',
    gains: '{{name}} gains {{title}}: {{text}}',
    loses: '{{name}} loses {{title}}.',
  },
};
