export default {
  parts: { mountain: '高山' },
  ropes: {
    help: '把绳索往上或往下拉。',
    title: '跑道 {{column}}',
    spaces: '到山顶的格数',
    mirror: '左右对称',
  },
};
