export default {
  parts: { mountain: '高山' },
  ropes: {
    help: '把繩索往上或往下拉。',
    title: '跑道 {{column}}',
    spaces: '到山頂的格數',
    mirror: '左右對稱',
  },
};
