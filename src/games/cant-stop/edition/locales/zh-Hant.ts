export default {
  differences: {
    columns_other: '跑道 {{columns, list(style: narrow)}} 有 {{spaces}}，而不是 {{was}} 格。',
    spaces_other: '{{count}} 格',
  },
};
