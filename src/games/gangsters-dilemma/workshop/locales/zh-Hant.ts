export default {
  parts: { demands: '要求', money: '分數與價格' },
  wants: {
    count: '老大有 {{count}} 項要求',
    title: '老大的要求',
    new: '新的要求',
    in: '加入遊戲',
    out: '不使用',
    points: '分數',
    cash: '現金',
  },
  money: {
    winningScore: '獲勝分數',
    bribe: '行賄金額',
    buy: '買進價格',
    sell: '賣出價格',
  },
};
