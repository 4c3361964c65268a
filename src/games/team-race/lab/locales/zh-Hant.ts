export default {
  lab: {
    turn: '回合',
    turns_other: '{{count}} 回合',
    turnsAxis: '回合數（所有玩家合計）',
    order: { 1: '第一隊', 2: '第二隊', 3: '第三隊', 4: '第四隊' },
    lead: '哪一隊有離終點最近的棋子，哪一隊就算領先。每輪結束後檢查一次。',
    endings:
      '循環是指一個回合移動了 500 次而被規則中止。比賽的輪數比賽道格數還多 50，或幾乎只剩循環，就算僵局。',
    loop: '第一次出現時，{{causes, list}}讓棋子在第 {{squares, list}} 格之間打轉。',
    causes: { die: '色子', shift: '地面位移標記' },
    allAct: '每個技能、每張牌都有發揮作用。',
    ability: '{{ability}}（{{character}}）',
    square: '第{{square}}格',
    seat: '{{seat}} 號座位（第 {{team}} 隊）',
    parts: {
      abilities: { title: '技能', about: '角色上場的對局中，技能發動過的比例，從最少見的排起。' },
      cards: { title: '卡牌', about: '有人打出這張牌的對局比例，從最少見的排起。' },
    },
    landings: {
      title: '棋子落在哪裡',
      about: '賽道從左下角開始，標有問號與位移標記。同一棋子每回合在每格只計一次。',
    },
    topics: {
      finishers: {
        title: '誰替隊伍贏下比賽',
        about: '結束比賽的棋子屬於哪個座位。每隊的座位依序是核心、輔助、限制。',
      },
    },
  },
};
