export default {
  parts: { demands: '要求', money: '分数与价格' },
  wants: {
    count: '老大有 {{count}} 项要求',
    title: '老大的要求',
    new: '新的要求',
    in: '加入游戏',
    out: '不使用',
    points: '分数',
    cash: '现金',
  },
  money: {
    winningScore: '获胜分数',
    bribe: '行贿金额',
    buy: '买入价格',
    sell: '卖出价格',
  },
};
