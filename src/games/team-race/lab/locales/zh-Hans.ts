export default {
  lab: {
    turn: '回合',
    turns_other: '{{count}} 回合',
    turnsAxis: '回合数（所有玩家合计）',
    order: { 1: '第一队', 2: '第二队', 3: '第三队', 4: '第四队' },
    lead: '哪一队有离终点最近的棋子，哪一队就算领先。每轮结束后检查一次。',
    endings:
      '循环是指一个回合移动了 500 次而被规则中止。比赛的轮数比赛道格数还多 50，或几乎只剩循环，就算僵局。',
    loop: '第一次出现时，{{causes, list}}让棋子在第 {{squares, list}} 格之间打转。',
    causes: { die: '色子', shift: '地面位移标记' },
    allAct: '每个技能、每张牌都有发挥作用。',
    ability: '{{ability}}（{{character}}）',
    square: '第{{square}}格',
    seat: '{{seat}} 号座位（第 {{team}} 队）',
    parts: {
      abilities: { title: '技能', about: '角色上场的对局中，技能发动过的比例，从最少见的排起。' },
      cards: { title: '卡牌', about: '有人打出这张牌的对局比例，从最少见的排起。' },
    },
    landings: {
      title: '棋子落在哪里',
      about: '赛道从左下角开始，标有问号与位移标记。同一棋子每回合在每格只计一次。',
    },
    topics: {
      finishers: {
        title: '谁替队伍赢下比赛',
        about: '结束比赛的棋子属于哪个座位。每队的座位依次是内核、辅助、限制。',
      },
    },
  },
};
