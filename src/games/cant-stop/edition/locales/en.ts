export default {
  differences: {
    columns_one: 'Column {{columns, list}} has {{spaces}}, not {{was}}.',
    columns_other: 'Columns {{columns, list}} have {{spaces}}, not {{was}}.',
    spaces_one: '{{count}} space',
    spaces_other: '{{count}} spaces',
  },
};
