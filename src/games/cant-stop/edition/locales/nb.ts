export default {
  differences: {
    columns_one: 'Kolonne {{columns, list}} har {{spaces}}, ikke {{was}}.',
    columns_other: 'Kolonnene {{columns, list}} har {{spaces}}, ikke {{was}}.',
    spaces_one: '{{count}} felt',
    spaces_other: '{{count}} felt',
  },
};
